/* Runs a libFuzzer target on each file, in a process of its own, so that a crash loses no other
 * file's coverage. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
__attribute__((weak)) void adainit(void);

int main(int count, char **files)
{
    static uint8_t data[1 << 20];
    if (adainit != NULL) {
        adainit();
    }
    for (int i = 1; i < count; i++) {
        if (fork() == 0) {
            FILE *file = fopen(files[i], "rb");
            alarm(10);
            exit(file == NULL || LLVMFuzzerTestOneInput(data, fread(data, 1, sizeof data, file)));
        }
        wait(NULL);
    }
    return 0;
}
