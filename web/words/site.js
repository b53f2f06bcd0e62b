// The words that only the static site needs.

export const SITE_WORDS = {
  fetching: [
    "Fetching what the judging needs, this once: {0} of {1} MB",
    "채점에 필요한 파일을 받고 있습니다 (처음 한 번만): {0} / {1} MB",
  ],
  notFetched: [
    "A file that puli needs could not be fetched. Check the connection, or load the page again. Your code is kept.",
    "필요한 파일을 받지 못했습니다. 인터넷 연결을 확인하거나 페이지를 새로 고쳐 보세요. 코드는 그대로 저장되어 있습니다.",
  ],
  cannotJudgeHere: [
    "This browser does not let code run here. Open the page by an https address, in a recent browser and not in a private window or inside another app.",
    "이 브라우저에서는 코드를 실행할 수 없습니다. 시크릿 창이나 앱 안의 브라우저가 아닌 최신 브라우저에서 https 주소로 열어 주세요.",
  ],
  coreCrashed: [
    "puli itself ran out of room in this browser, so there is no verdict. It is no fault of your code. ({0})",
    "이 브라우저에서 puli가 쓸 수 있는 메모리가 모자라 판정하지 못했습니다. 코드의 잘못은 아닙니다. ({0})",
  ],
};
