// Reports and diagnoses as the page takes them: in `report`'s words, and in the parts that
// web/backend.js describes, so that the page can lay them out and act on them.
#pragma once

#include "app/app.hpp"
#include "base/json.hpp"

namespace puli::workbench {

/// A `Report` each. `language` is the solution's.
Json report_news(const app::Judged& judged, const languages::Language& language);
Json run_news(const app::Traced& traced, const languages::Language& language);
/// These two are shown while the judging goes on.
Json early_news(const judge::TestResult& failure);
Json stalled_news(const judge::TestResult& result);
/// For what has no parts but its title and its sections.
Json document_news(const document::Document& document);

/// A `Diagnosis`.
Json diagnosis_news(diagnose::Diagnosis diagnosis);

}  // namespace puli::workbench
