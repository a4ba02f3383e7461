// expect: false(valid-deref)
// kind: use-after-free write-to-constant global-buffer-overflow
// A mapping ends with munmap(), keeps to its protection, and has whole pages and no more.
#include <stdio.h>
#include <sys/mman.h>

int main(void)
{
    char *pages = mmap(NULL, 5000, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED)
        return 1;
    switch (getchar()) {
    case '1':
        munmap(pages, 5000);
        return pages[0]; // fault
    case '2':
        mprotect(pages, 5000, PROT_READ);
        pages[1] = pages[0]; // fault
        break;
    case '3':
        pages[8191] = 1;
        pages[8192] = 1; // fault
    }
    return 0;
}
