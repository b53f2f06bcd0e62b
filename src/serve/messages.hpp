// What the workbench's server says.
#pragma once

#include "base/message.hpp"

namespace puli::serve::msg {

inline constexpr Message cannot_listen{
    "cannot listen on port {0}: {1}. --port 0 takes a free one",
    "{0}번 포트를 열 수 없습니다: {1}. --port 0을 주면 빈 포트를 씁니다"};
inline constexpr Message foreign_request{
    "puli answers only its own page, at 127.0.0.1 or localhost.",
    "puli는 127.0.0.1이나 localhost에서 연 자기 페이지에만 응답합니다."};
inline constexpr Message needs_token{
    "Open the address that \"puli serve\" printed, with its token. It is new at every start.",
    "\"puli serve\"가 출력한 주소를 토큰까지 그대로 여세요. 토큰은 실행할 때마다 바뀝니다."};
inline constexpr Message too_many_jobs{
    "puli is busy with {0} jobs already. Stop one, or wait.",
    "이미 작업 {0}개를 실행하고 있습니다. 하나를 멈추거나 잠시 기다리세요."};
inline constexpr Message no_such_page{"There is no such page.", "없는 페이지입니다."};
inline constexpr Message drafts_have_no_home{
    "Drafts are kept only in this browser, because HOME is not set.",
    "HOME이 설정되어 있지 않아 작성 중인 코드는 이 브라우저에만 저장됩니다."};
inline constexpr Message drafts_unreadable{
    "Drafts are kept only in this browser, because {0} is damaged or from a newer puli. Move it "
    "away to start afresh.",
    "{0} 파일이 손상되었거나 더 새로운 puli의 것이어서 작성 중인 코드는 이 브라우저에만 "
    "저장됩니다. 파일을 다른 곳으로 옮기면 다시 저장합니다."};
inline constexpr Message drafts_too_large{
    "The draft was not stored, because {0} would be over 64 MB.",
    "{0} 파일이 64 MB를 넘게 되어 저장하지 못했습니다."};

}  // namespace puli::serve::msg
