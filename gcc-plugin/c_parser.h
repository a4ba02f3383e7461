// What the plugin uses of the C front end. The symbols are weak, since GNAT's compiler lacks them.
#ifndef CORDON_C_PARSER_H
#define CORDON_C_PARSER_H

#include "gcc.h"

extern int c_inhibit_evaluation_warnings __attribute__((weak));
extern tree add_stmt(tree) __attribute__((weak));
extern tree common_type(tree, tree) __attribute__((weak));
extern tree c_fully_fold(tree, bool, bool *, bool) __attribute__((weak));
extern stmt_tree current_stmt_tree() __attribute__((weak));
extern tree perform_integral_promotions(tree) __attribute__((weak));

#endif
