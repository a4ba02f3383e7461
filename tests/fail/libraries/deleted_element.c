// expect: false(valid-deref)
// entry: m_put
// options: --timeout 20 --first
// To delete the last element does not end the container.
struct m {
    int n;
    char b[2];
};

void m_init(struct m *m) { m->n = 0; }

void m_put(struct m *m, char c)
{
    m->b[m->n] = c;
    m->n = 1;
}

void m_delete_last(struct m *m) { m->n = m->n ? 0 : -1; }
