typedef struct { unsigned char cells[4]; uint8_t used; } tray;

static inline void tray_init(tray *t) { *t = (tray){0}; }
static inline unsigned char *tray__cell(tray *t, int index) { return &t->cells[index]; }

static inline void tray_put(tray *t, unsigned char value)
{
    if (t->used < 4)
        *tray__cell(t, t->used++) = value;
}
