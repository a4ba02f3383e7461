struct dial { int marks[4]; word position; };

void dial_init(struct dial *dial);
int dial_read(const struct dial *dial);
static inline void dial_turn(struct dial *dial) { dial->position++; }
