struct point { double x; int y; };
struct box { long width, height, depth; };

struct point moved(struct point p) { return (struct point){p.x, p.y + (int)p.x}; }
long volume(const struct box *b) { return b->width * b->height * b->depth; }
struct box cube(long side) { return (struct box){side, side, side}; }
int next(int handle) { return handle + 1; }
int visit(int (*action)(struct point)) { return action((struct point){2.0, 3}); }
