title: 매칭 점수
level: 3
set: 2019 KAKAO BLIND RECRUITMENT
signature: int solution(String word, String[] pages)
where: |
  1 <= len(word) <= 12
  word in "a-zA-Z"
  1 <= len(pages) <= 20
  1 <= len(pages[i]) <= 1500
  pages in "a-zA-Z0-9 <>=\"/:.,!#%&()@^_-"
large: [largest]
random_size: 8
traps:
  part-of-a-longer-word:
    input: '"x", ["<html> <head>   <meta charset=\"utf-8\">   <meta property=\"og:url\" content=\"https://p.com\"/> </head> <body> xx </body> </html>", "<html> <head>   <meta charset=\"utf-8\">   <meta property=\"og:url\" content=\"https://q.com\"/> </head> <body> x </body> </html>"]'
    en: The search word does not count inside a longer run of letters.
    ko: 검색어가 더 긴 단어의 일부로 들어 있으면 세지 않습니다.
  digits-separate-words:
    input: '"x", ["<html> <head>   <meta charset=\"utf-8\">   <meta property=\"og:url\" content=\"https://p.com\"/> </head> <body> x </body> </html>", "<html> <head>   <meta charset=\"utf-8\">   <meta property=\"og:url\" content=\"https://q.com\"/> </head> <body> x1X </body> </html>"]'
    en: Anything but a letter separates words, even a single digit.
    ko: 숫자 한 글자를 포함해 알파벳이 아닌 문자는 모두 단어를 구분합니다.
  links-to-unlisted-pages:
    input: '"x", ["<html> <head>   <meta charset=\"utf-8\">   <meta property=\"og:url\" content=\"https://p.com\"/> </head> <body> x </body> </html>", "<html> <head>   <meta charset=\"utf-8\">   <meta property=\"og:url\" content=\"https://q.com\"/> </head> <body> x x <a href=\"https://p.com\"></a><a href=\"https://s.com\"></a><a href=\"https://t.com\"></a> </body> </html>"]'
    en: A link to a page that is not in the list still counts as an outgoing link.
    ko: pages에 없는 페이지로 가는 링크도 외부 링크 수에 포함됩니다.
  whole-number-shares:
    input: '"x", ["<html> <head>   <meta charset=\"utf-8\">   <meta property=\"og:url\" content=\"https://p.com\"/> </head> <body> x <a href=\"https://q.com\"></a><a href=\"https://s.com\"></a> </body> </html>", "<html> <head>   <meta charset=\"utf-8\">   <meta property=\"og:url\" content=\"https://q.com\"/> </head> <body> x </body> </html>"]'
    en: A link score can be a fraction, which integer division loses.
    ko: 링크점수는 소수일 수 있으므로 정수 나눗셈을 하면 안 됩니다.
