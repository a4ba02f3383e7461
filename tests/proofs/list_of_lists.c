// Each node of a list owns a list of its own.
// twin 1: memory-leak on -DANY=call<41
#include "proofs.h"

struct cell {
    struct cell *next;
};

struct row {
    struct row *next;
    struct cell *cells;
};

int main(void)
{
    struct row *rows = NULL;
    while (any()) {
        struct row *row = malloc(sizeof *row);
        *row = (struct row){rows, NULL};
        rows = row;
        while (any()) {
            struct cell *cell = malloc(sizeof *cell);
            cell->next = row->cells;
            row->cells = cell;
        }
    }
    while (rows) {
        struct row *row = rows;
        rows = row->next;
        for (int count = 1; row->cells && !(TWIN == 1 && count == 40); count++) {
            struct cell *cell = row->cells;
            row->cells = cell->next;
            free(cell);
        }
        free(row);
    }
    return 0;
}
