#include <stdio.h>
#include <string.h>
int weight[26];
main() {
    char word[9];
    int n, sum = 0;
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    for (scanf("%d", &n); n--;) {
        scanf("%s", word);
        for (int i = strlen(word), place = 1; i--; place *= 10) weight[word[i] - 'A'] += place;
    }
    for (int digit = 9; digit > 0; digit--) {
        int best = 0;
        for (int k = 0; k < 26; k++) if (weight[k] > weight[best]) best = k;
        sum += digit * weight[best];
        weight[best] = 0;
    }
    fprintf(stderr, "debug: %d\n", sum);
    printf("%d ", sum);
}
