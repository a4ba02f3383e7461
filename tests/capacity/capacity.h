// Each program here is valid unless the first byte of its input is '!'.
#include <assert.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// One if the run is to commit its fault, and else zero.
static int slip(void)
{
    if (getchar() == '!')
        return 1;
    return 0;
}

// Makes a pointer go through memory, so that only its bits tell where it came from.
static void *stored(void *pointer)
{
    static void *volatile cell;
    cell = pointer;
    return cell;
}
