// expect: unknown(contract)
// entry: copier_run
// options: --timeout 8
// The client has chosen a chunk that no stack holds.
struct copier { unsigned chunk; };

void copier_init(struct copier *copier, unsigned chunk) { copier->chunk = chunk | 1; }

int copier_run(const struct copier *copier)
{
    char buffer[copier->chunk];
    return buffer[0] = 1;
}
