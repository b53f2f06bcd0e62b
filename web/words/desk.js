// The words of the header, the editor and the first screen.

export const DESK_WORDS = {
  pageTitle: ["puli · the input that breaks your code", "puli · 내 코드의 반례 찾기"],
  otherLocale: ["한국어", "English"],
  theme: ["Light or dark", "밝은 화면 / 어두운 화면"],
  close: ["Close", "닫기"],
  cancel: ["Cancel", "취소"],
  undo: ["Undo", "되돌리기"],
  copy: ["Copy", "복사"],
  copied: ["Copied.", "복사했습니다."],
  copyByHand: [
    "The browser refused to copy. Copy the selected text yourself.",
    "브라우저가 복사를 막았습니다. 선택된 내용을 직접 복사해 주세요.",
  ],

  welcome: ["The examples pass. So why is it wrong?", "예제는 맞는데, 왜 틀렸을까요?"],
  welcomeText: [
    "puli finds a small input that breaks your code, and the line that is to blame.",
    "내 코드가 틀리는 작은 입력을 찾고, 어느 줄 때문인지 알려 드립니다.",
  ],
  stepChoose: ["Choose a problem", "문제를 고르고"],
  stepChooseText: [
    "Find a Programmers problem by title, number or link, or bring your own.",
    "프로그래머스 문제를 제목, 번호, 링크로 찾으세요. 없는 문제는 직접 만들 수 있습니다.",
  ],
  stepJudge: ["Paste your code and judge it", "코드를 붙여 넣어 채점하면"],
  stepJudgeText: [
    "The counterexample is shrunk until you can follow it by hand.",
    "손으로 따라갈 수 있을 만큼 작은 반례가 나옵니다.",
  ],
  stepWhy: ["Ask why", "막힐 때는 원인 찾기"],
  stepWhyText: [
    "It marks the line. The edit stays hidden until you want it.",
    "틀린 줄을 짚어 줍니다. 고치는 방법은 원할 때만 펼쳐 보세요.",
  ],
  showExample: ["See an example", "예시로 먼저 보기"],
  waiting: [
    "Paste your solution and press Judge. If it is wrong, a small counterexample appears here.",
    "코드를 붙여 넣고 채점을 누르세요. 틀렸다면 작은 반례가 여기에 나옵니다.",
  ],

  code: ["My code", "내 코드"],
  pasteHere: ["Paste code here", "여기에 코드를 붙여 넣으세요"],
  language: ["Language", "언어"],
  openFile: ["Open", "파일 열기"],
  reset: ["Reset", "초기화"],
  judge: ["Judge", "채점"],
  keys: [
    "{0}+Enter judges · Esc, then Tab, leaves the editor",
    "{0}+Enter 채점 · Esc 다음 Tab으로 편집기 나가기",
  ],
  wasReset: ["The code is back at its start.", "코드를 처음 상태로 되돌렸습니다."],
  opened: ["Opened {0}.", "{0} 파일을 열었습니다."],
  languageTold: [
    "That looks like {0}, so the language was changed.",
    "{0} 코드로 보여서 언어를 바꿨습니다.",
  ],
  pastedOver: [
    "That looks like {0}, so it replaced your {0} draft.",
    "{0} 코드로 보여서, 전에 쓰던 {0} 코드 자리에 넣었습니다.",
  ],
  carriedOver: [
    "The code that you pasted replaced this problem's draft.",
    "방금 쓴 코드를 이 문제에 쓰던 코드 자리에 넣었습니다.",
  ],
  secondSolution: [
    "solution is defined more than once, and only this last one runs.",
    "solution 함수가 두 번 이상 정의되어 있습니다. 마지막에 있는 이 함수만 실행됩니다.",
  ],
  fileTooLarge: ["A source may have up to 1 MB.", "1 MB가 넘는 파일은 열 수 없습니다."],
  notText: [
    "That file is not UTF-8 or CP949 text. Paste its code instead.",
    "UTF-8이나 CP949 텍스트 파일이 아닙니다. 코드를 복사해서 붙여 넣어 주세요.",
  ],

  ownInput: ["An input of my own", "직접 넣어 볼 입력"],
  inputOfFunction: [
    "The arguments of {0}, with commas between",
    "{0}의 인자를 쉼표로 이어서 적으세요",
  ],
  inputOfProgram: ["Standard input", "표준 입력으로 넣을 내용"],
  inputReplaced: ["The input was replaced.", "입력란의 내용을 바꿨습니다."],
  run: ["Run", "실행"],
  trace: ["Step through", "한 줄씩 보기"],
  explain: ["Explain", "풀이 보기"],

  cannotRunLanguage: [
    "A browser cannot run {0}. Judge gives you a file that checks your code in any IDE.",
    "{0} 코드는 브라우저에서 실행할 수 없습니다. 채점을 누르면 IDE에서 돌려 볼 수 있는 채점용 파일을 만들어 드립니다.",
  ],
  cannotRunReference: [
    "The reference is in {0}, which a browser cannot run. Give one in another language.",
    "{0} 정답 코드는 브라우저에서 실행할 수 없습니다. 다른 언어로 쓴 정답 코드를 넣어 주세요.",
  ],
  downloadTitle: ["Download the compiler?", "컴파일러를 내려받을까요?"],
  downloadText: [
    "To run {0} in this browser, about {1} MB must be downloaded, once.",
    "브라우저에서 {0} 코드를 실행하려면 처음 한 번 약 {1} MB를 내려받아야 합니다.",
  ],
  downloadYes: ["Download and go on", "내려받고 계속하기"],
  serverLost: [
    "puli does not answer. Start it again, and open the new address that it shows. Your code is kept in this browser.",
    "puli가 응답하지 않습니다. puli를 다시 실행하고 새로 나온 주소를 여세요. 작성한 코드는 이 브라우저에 남아 있습니다.",
  ],
  tooLarge: [
    "That is over the 4 MB that the page can send.",
    "한 번에 보낼 수 있는 4 MB를 넘습니다.",
  ],
};
