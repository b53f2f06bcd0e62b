// The catalogue for starting programs.
#pragma once

#include "base/messages.hpp"

namespace puli::platform::msg {

using namespace puli::msg;

inline constexpr Message cannot_start{"cannot start {0}: {1}", "{0}: 실행할 수 없습니다 ({1})"};
inline constexpr Message supervisor_lost{"the process that watches over the programs was killed",
                                         "프로그램을 감시하던 프로세스가 강제로 종료되었습니다"};
inline constexpr Message no_sandbox{
    "the sandbox cannot be set up, so nothing was run: {0}⟦\nCode that you trust can be run with "
    "--no-sandbox.⟧",
    "샌드박스를 만들 수 없어 아무것도 실행하지 않았습니다.\n{0}⟦\n믿을 수 있는 코드라면 "
    "--no-sandbox 옵션으로 실행할 수 있습니다.⟧"};
inline constexpr Message bubblewrap_missing{
    "bubblewrap is not installed.⟦ On Debian or Ubuntu: sudo apt install bubblewrap⟧",
    "bubblewrap이 설치되어 있지 않습니다.⟦ 우분투나 데비안이라면: sudo apt install bubblewrap⟧"};
inline constexpr Message how_to_get_guard{
    "Confinement needs the Landlock of Linux 5.13 or later ({0}), or else bubblewrap: {1}",
    "프로그램을 격리하려면 리눅스 5.13 이상의 Landlock({0})이나 bubblewrap이 필요합니다.\n{1}"};
inline constexpr Message apparmor_hint{
    "Ubuntu 24.04 and later let only programs with an AppArmor profile make namespaces. To give "
    "bubblewrap one:\n{0}",
    "우분투 24.04부터는 AppArmor 프로필이 있는 프로그램만 네임스페이스를 만들 수 있습니다. 다음 "
    "명령으로 bubblewrap의 프로필을 만드세요.\n{0}"};
inline constexpr Message namespaces_hint{
    "This system lets no user make namespaces. WSL 1 has none⟦ (in PowerShell: wsl --set-version "
    "Ubuntu 2)⟧, and most containers forbid them.",
    "이 시스템에서는 네임스페이스를 만들 수 없습니다. WSL 1이라면 ⟦PowerShell에서 wsl "
    "--set-version Ubuntu 2로¦WSL 2로⟧ 바꾸세요. 컨테이너 안에서도 대개 막혀 있습니다."};

}  // namespace puli::platform::msg
