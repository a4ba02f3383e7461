struct lamp {
    int *levels;
    int has_levels;
};

void lamp_prepare(struct lamp *lamp, int is_warm);
int lamp_level(struct lamp *lamp);
int lamp_done(struct lamp *lamp);
