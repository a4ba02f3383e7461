// expect: native
// boards: powerpc
// models: LP64 ILP32
// Matches, mismatches and the end of input for each conversion.
#include <stdio.h>
#include <wchar.h>

static void integers(const char *text)
{
    const char *formats[] = {"%d%n", "%i%n", "%u%n", "%x%n", "%o%n", "%2d%n", "%3i%n"};
    for (int i = 0; i < 7; i++) {
        int value = -7, used = -7;
        int result = sscanf(text, formats[i], &value, &used);
        printf("%d:%d:%d ", result, value, used);
    }
    putchar('\n');
}

static void floats(const char *text)
{
    float single = -7;
    double plain = -7;
    long double extended = -7;
    int used = -7;
    int result = sscanf(text, "%f%n", &single, &used);
    sscanf(text, "%4lf", &plain);
    sscanf(text, "%Lg", &extended);
    printf("%d %d %a %a %.20Lg\n", result, used, single, plain, extended);
}

int main(void)
{
    const char *numbers[] = {"",     "  ",         "x",           "-",
                             "12 3", " -0x1fz",    "+017",        "089",
                             "0xg",  "4294967296", "-2147483649", "99999999999999999999"};
    for (int i = 0; i < 12; i++) {
        integers(numbers[i]);
    }
    const char *reals[] = {"",        ".",   "0.1",       "-.5e2x", "1e",   "1e+",
                           "0x1.8p1", "inf", "-Infinity", "nan",    "1e999"};
    for (int i = 0; i < 11; i++) {
        floats(reals[i]);
    }

    char first[8] = "", second[8] = "", letters[4] = "...";
    printf("%d ", sscanf("  key = some value\n", "%7s = %7[^\n]", first, second));
    printf("[%s] [%s]\n", first, second);
    printf("%d ", sscanf("ab-]c9 xy", "%[]a-c-]%*[0-9]%2c", first, letters));
    printf("[%s] [%s]\n", first, letters);
    printf("%d %d ", sscanf("9", "%[a-z]", first), sscanf("", "%c", first));
    printf("%d %d\n", sscanf("a", "b%s", first), sscanf("", "b%s", first));

    signed char tiny;
    short small;
    long long large;
    printf("%d ", sscanf("300 % 70000,-9000000000", "%hhd%%%hd,%lld", &tiny, &small, &large));
    printf("%d %d %lld %d\n", tiny, small, large, sscanf("1", "%hhd %hd", &tiny, &small));

    wchar_t wide[8];
    printf("%d ", swscanf(L"ff wide thin", L"%hx %ls %s", &small, wide, first));
    printf("%d %ls %s\n", small, wide, first);
    return 0;
}
