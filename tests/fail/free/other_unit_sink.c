// Part of passed_to_other_unit.c.
#include <stdio.h>
#include <stdlib.h>

extern int *handed_over;

void sink(void)
{
    printf("%d\n", handed_over[0]); // fault
    free(handed_over);
}
