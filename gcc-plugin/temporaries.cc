#include "temporaries.h"

static bool holds_pointer(tree type) {
    if (TREE_CODE(type) == ARRAY_TYPE) {
        return holds_pointer(TREE_TYPE(type));
    }
    for (tree field = RECORD_OR_UNION_TYPE_P(type) ? TYPE_FIELDS(type) : NULL_TREE; field;
         field = DECL_CHAIN(field)) {
        if (TREE_CODE(field) == FIELD_DECL && holds_pointer(TREE_TYPE(field))) {
            return true;
        }
    }
    return POINTER_TYPE_P(type);
}

static bool makes_struct(tree node) {
    tree_code code = TREE_CODE(node);
    return (code == CALL_EXPR || code == COND_EXPR || code == TARGET_EXPR)
           && RECORD_OR_UNION_TYPE_P(TREE_TYPE(node)) && int_size_in_bytes(TREE_TYPE(node)) > 0;
}

// Finds the temporaries of one full expression, and makes them variables of a block around it.
// Only two kinds need that: one whose address is taken, and one that could keep a heap block
// reachable. In straight code, lowering ends the latter after its last use.
class FullExpression {
public:
    static void statement(tree function, tree *place) {
        if (!*place) {
            return;
        }
        auto parts = [&](std::initializer_list<tree *> places) {
            for (tree *part : places) {
                statement(function, part);
            }
        };
        tree node = *place;
        if (TREE_CODE(node) == STATEMENT_LIST) {
            for (tree_stmt_iterator i = tsi_start(node); !tsi_end_p(i); tsi_next(&i)) {
                statement(function, tsi_stmt_ptr(i));
            }
        } else if (TREE_CODE(node) == BIND_EXPR) {
            parts({&BIND_EXPR_BODY(node)});
        } else if (is_control_statement(node)) {
            for (int i = 0; i < TREE_OPERAND_LENGTH(node); i++) {
                tree operand = TREE_OPERAND(node, i);
                if (operand && (EXPR_P(operand) || TREE_CODE(operand) == STATEMENT_LIST)) {
                    parts({&TREE_OPERAND(node, i)});
                }
            }
        } else {
            FullExpression(function).enclose(place);
        }
    }

private:
    // Where the value of a subexpression goes.
    enum Use { STORED, READ, ADDRESSED };

    tree function;
    std::vector<tree *> addressed, holding_pointers;
    std::unordered_set<tree> seen;
    bool is_straight = true;

    explicit FullExpression(tree function) : function(function) {}

    static bool is_control_statement(tree node) {
        tree_code code = TREE_CODE(node);
        return code == FOR_STMT || code == WHILE_STMT || code == DO_STMT || code == SWITCH_STMT
               || code == TRY_FINALLY_EXPR || (code == COND_EXPR && VOID_TYPE_P(TREE_TYPE(node)));
    }

    void enclose(tree *place) {
        tree node = *place;
        find(place, TREE_CODE(node) == CALL_EXPR ? STORED : READ);
        if (!is_straight) {
            addressed.insert(addressed.end(), holding_pointers.begin(), holding_pointers.end());
        }
        tree variables = NULL_TREE;
        for (tree *temporary : addressed) {
            variables = chainon(name(temporary), variables);
        }
        if (variables) {
            tree type = TREE_TYPE(node);
            bool has_value = type && (INTEGRAL_TYPE_P(type) || POINTER_TYPE_P(type));
            *place = build3_loc(EXPR_LOCATION(node), BIND_EXPR, has_value ? type : void_type_node,
                                variables, *place, NULL_TREE);
            TREE_SIDE_EFFECTS(*place) = 1;
        }
    }

    // Replaces a value by `(variable = value, variable)`.
    tree name(tree *value) const {
        tree type = TYPE_MAIN_VARIANT(TREE_TYPE(*value));
        tree variable = create_tmp_var_raw(type);
        DECL_CONTEXT(variable) = function;
        tree assignment = build2_loc(EXPR_LOCATION(*value), MODIFY_EXPR, type, variable, *value);
        *value = build2(COMPOUND_EXPR, type, assignment, variable);
        return variable;
    }

    void find(tree *place, Use use) {
        tree node = *place;
        if (!node || !seen.insert(node).second) {
            return;
        }
        if (TREE_CODE(node) == BIND_EXPR || TREE_CODE(node) == STATEMENT_LIST) {
            is_straight = false;
            statement(function, place);
        } else if (TREE_CODE(node) == CONSTRUCTOR) {
            for (unsigned i = 0; i < CONSTRUCTOR_NELTS(node); i++) {
                find(&CONSTRUCTOR_ELT(node, i)->value, STORED);
            }
        } else if (TREE_CODE(node) == DECL_EXPR) {
            tree variable = DECL_EXPR_DECL(node);
            if (VAR_P(variable) && !is_global_var(variable)) {
                find(&DECL_INITIAL(variable), STORED);
            }
        } else if (EXPR_P(node)) {
            if (makes_struct(node) && use == ADDRESSED) {
                addressed.push_back(place);
            } else if (makes_struct(node) && use == READ && holds_pointer(TREE_TYPE(node))) {
                holding_pointers.push_back(place);
            }
            find_in_operands(node, use);
        }
    }

    void find_in_operands(tree node, Use use) {
        tree_code code = TREE_CODE(node);
        is_straight &= code != COND_EXPR && code != TRUTH_ANDIF_EXPR && code != TRUTH_ORIF_EXPR
                       && code != ARRAY_REF;
        for (int i = 0; i < TREE_OPERAND_LENGTH(node); i++) {
            bool is_passed_on = (handled_component_p(node) && i == 0 && use == ADDRESSED)
                                || (code == COMPOUND_EXPR && i == 1) || code == NON_LVALUE_EXPR;
            bool is_stored = code == MODIFY_EXPR || code == TARGET_EXPR || code == COND_EXPR;
            find(&TREE_OPERAND(node, i), code == ADDR_EXPR ? ADDRESSED
                                         : is_passed_on    ? use
                                         : is_stored       ? STORED
                                                           : READ);
        }
    }
};

void scope_temporaries(tree function) {
    FullExpression::statement(function, &DECL_SAVED_TREE(function));
}
