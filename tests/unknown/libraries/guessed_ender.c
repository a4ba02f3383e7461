// expect: unknown(contract)
// entry: p_release
// options: --timeout 3
// Only its name says that p_release ends the pool.
struct p {
    int top;
    int s[2];
};

void p_init(struct p *p)
{
    p->top = 1;
    p->s[0] = p->s[1] = 0;
}

int p_get(struct p *p) { return p->top > 0 ? p->s[--p->top] : -1; }

void p_release(struct p *p) { p->s[p->top++] = 0; }
