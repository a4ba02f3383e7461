// expect: false(valid-memtrack)
// options: --all-entries
// The function that ends a handle forgets what an earlier call has added.
#include <stdlib.h>

struct job { char *name; int state; };

void job_init(struct job *job) { *job = (struct job){0}; }

void job_name(struct job *job)
{
    free(job->name);
    job->name = malloc(16);
}

void job_destroy(struct job *job) { job->state = -1; }
