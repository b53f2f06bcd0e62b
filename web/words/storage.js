// The words for drafts, their history and backups, and shared links.

export const STORAGE_WORDS = {
  history: ["History", "기록"],
  historyHint: [
    "Code that was judged or replaced stays here. Going back keeps today's code too.",
    "채점했거나 다른 내용으로 바뀐 코드가 남습니다. 예전 것을 불러와도 지금 코드는 사라지지 않습니다.",
  ],
  historyEmpty: [
    "Nothing yet. Code that you write or judge for this problem will stay here.",
    "아직 기록이 없습니다. 이 문제에 쓰거나 채점한 코드가 여기에 남습니다.",
  ],
  notJudged: ["Not judged", "채점 전"],
  restore: ["Go back to this", "이 내용 불러오기"],
  restored: ["An earlier version is back.", "예전 내용을 불러왔습니다."],
  changedElsewhere: [
    "There is a later version from elsewhere, such as another tab. The history has both.",
    "다른 탭이나 파일에서 온 더 새로운 내용이 있습니다. 둘 다 기록에 남습니다.",
  ],
  takeIt: ["Show that one", "불러오기"],
  savedAlready: ["Your work is saved as you type.", "입력하는 대로 자동 저장됩니다."],

  backup: ["Backup", "백업"],
  keptTwice: [
    "Your code, history and problems are saved as you type, in this browser and in a file on this computer.",
    "코드와 기록, 직접 만든 문제는 입력하는 대로 이 브라우저와 이 컴퓨터의 파일에 저장됩니다.",
  ],
  keptInBrowser: [
    "Your code, history and problems are saved as you type, but only in this browser. Clearing its site data removes them.",
    "코드와 기록, 직접 만든 문제는 입력하는 대로 이 브라우저에만 저장됩니다. 브라우저의 사이트 데이터를 지우면 함께 사라집니다.",
  ],
  keptNowhere: [
    "Your work cannot be saved, because the storage is full or switched off. Export it before you close this tab.",
    "저장 공간이 가득 찼거나 꺼져 있어서 작업한 내용을 저장하지 못하고 있습니다. 탭을 닫기 전에 파일로 내보내세요.",
  ],
  backupHint: [
    "One file holds it all. Importing adds to what is here, and removes nothing.",
    "파일 하나에 모두 담깁니다. 가져오기는 지금 있는 내용에 더하기만 하고 아무것도 지우지 않습니다.",
  ],
  export: ["Export to a file", "파일로 내보내기"],
  import: ["Import a file", "파일에서 가져오기"],
  imported: ["Imported. New records: {0}.", "새 기록 {0}개를 가져왔습니다."],
  importedPartly: [
    "New records: {0}. Damaged ones, which were left out: {1}.",
    "새 기록 {0}개를 가져왔습니다. 손상된 기록 {1}개는 가져오지 못했습니다.",
  ],
  importedNothing: [
    "All that the file has is here already.",
    "파일의 내용이 이미 모두 들어 있습니다.",
  ],
  importUnreadable: [
    "That is no backup of puli's, or it is damaged or from a newer puli. Nothing was changed.",
    "puli의 백업 파일이 아니거나, 손상되었거나, 더 새로운 puli의 파일입니다. 아무것도 바꾸지 않았습니다.",
  ],
  importTooLarge: ["A backup may have up to 64 MB.", "64 MB가 넘는 파일은 가져올 수 없습니다."],

  share: ["Share", "공유"],
  linkCopied: [
    "The link was copied. It carries the problem and your code.",
    "링크를 복사했습니다. 문제와 내 코드가 링크에 담겨 있습니다.",
  ],
  linkCopiedOwn: [
    "The link was copied. It carries your code and the whole setup, with the reference.",
    "링크를 복사했습니다. 내 코드와 문제 설정, 정답 코드까지 링크에 담겨 있습니다.",
  ],
  shareTooLarge: ["That is too much for a link.", "내용이 너무 길어서 링크에 담을 수 없습니다."],
  linkDamaged: [
    "The link is damaged, or was cut short. Ask for it again.",
    "링크가 손상되었거나 중간에 잘렸습니다. 다시 보내 달라고 해 주세요.",
  ],
  linkTooLarge: [
    "The link holds too much to be opened.",
    "링크에 담긴 내용이 너무 커서 열 수 없습니다.",
  ],
  sharedCode: [
    "This is someone else's code, from a link. It runs only when you ask, and is not saved until you keep it.",
    "링크로 받은 다른 사람의 코드입니다. 채점이나 실행을 눌러야만 실행되고, 보관하기 전에는 저장되지 않습니다.",
  ],
  exampleCode: [
    "This example has one slip. Try Ask why. Nothing here is saved until you keep it.",
    "한 군데가 틀린 예시 코드입니다. 원인 찾기도 눌러 보세요. 보관하기 전에는 저장되지 않습니다.",
  ],
  keepShared: ["Keep as mine", "내 코드로 보관"],
  sharedKept: [
    "It is yours now. What you had for this problem is in the history.",
    "내 코드로 보관했습니다. 이 문제에 전에 쓰던 코드는 기록에 있습니다.",
  ],
  sharedLeft: [
    "Your changes to that code were not saved.",
    "방금 보던 코드를 고친 내용은 저장하지 않았습니다.",
  ],
};
