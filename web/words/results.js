// The words round a result. What a report itself says comes from the back end.

export const RESULT_WORDS = {
  results: ["Results", "채점 결과"],
  working: ["Starting…", "시작하는 중…"],
  stop: ["Stop", "멈추기"],
  stopping: ["Stopping…", "멈추는 중…"],
  stopped: ["Stopped before the end", "끝나기 전에 멈췄습니다"],
  cannotJudge: ["Not judged", "채점하지 못했습니다"],
  cannotRun: ["Not run", "실행하지 못했습니다"],
  stillShrinking: ["Looking for a smaller counterexample…", "더 작은 반례를 찾는 중…"],
  staleCode: ["This result is of older code.", "코드를 고치기 전의 결과입니다."],
  staleSetup: [
    "This result is from before the settings changed.",
    "설정을 바꾸기 전의 결과입니다.",
  ],
  judgeAgain: ["Judge again", "다시 채점"],
  runAgain: ["Run again", "다시 실행"],
  empty: ["(nothing)", "(없음)"],
  anotherFailure: ["Also: {0}", "또 다른 반례: {0}"],
  leftOut: ["Not checked", "확인하지 못한 것"],
  notes: ["Notes", "참고"],

  why: ["Ask why", "원인 찾기"],
  runThis: ["Run this input", "이 입력으로 실행"],
  traceThis: ["Step through it", "한 줄씩 따라가기"],
  copyInput: ["Copy input", "반례 복사"],
  useInput: ["Edit input", "입력란에 넣기"],
  line: ["Line {0}", "{0}번째 줄"],
  goToLine: ["Go to line {0}", "{0}번째 줄로 가기"],
  whereWrong: ["Where it goes wrong", "틀린 곳"],
  tried: ["An edit that was tried", "시도해 본 수정"],
  showFix: ["Show the edit", "고치는 방법 보기"],
  applyFix: ["Apply it", "코드에 적용"],
  applied: ["The edit was applied.", "코드를 고쳤습니다."],

  selfCheck: ["A file that checks your code", "채점용 파일을 만들었습니다"],
  selfCheckWhy: [
    "A browser cannot run {0}, so your code has not been judged yet.",
    "{0} 코드는 브라우저에서 실행할 수 없어서 아직 채점하지 않았습니다.",
  ],
  selfCheckHow: [
    "{0} holds your code, and tests with their answers. Run it in any IDE, and it prints the smallest input among them that fails.",
    "{0} 파일에 내 코드와 테스트, 정답이 들어 있습니다. 평소 쓰는 IDE에서 실행하면 그중 틀리는 가장 작은 입력을 출력합니다.",
  ],
  download: ["Download {0}", "{0} 내려받기"],
  showFile: ["Show the file", "파일 내용 보기"],
};
