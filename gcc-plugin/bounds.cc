#include "bounds.h"

#include "trees.h"

// Chains of definitions are followed no further than this.
static const int MOST_DEFINITIONS = 8;

static bool holds_array(tree type) {
    for (tree field = RECORD_OR_UNION_TYPE_P(type) ? TYPE_FIELDS(type) : NULL_TREE; field;
         field = DECL_CHAIN(field)) {
        if (TREE_CODE(TREE_TYPE(field)) == ARRAY_TYPE || holds_array(TREE_TYPE(field))) {
            return true;
        }
    }
    return false;
}

Item export_converted(Lines &lines, tree pointer, tree wanted) {
    Item plain = export_expression(lines, pointer);
    tree record = pointee_type(TREE_TYPE(pointer));
    if (compiling_ada() || !SSA_VAR_P(pointer) || !record || !pointee_type(wanted)
        || record == pointee_type(wanted) || !holds_array(record)) {
        return plain;
    }
    return List("whole_struct") << export_type(lines, TREE_TYPE(pointer)) << plain
                                << export_type(lines, record);
}

static gassign *temporary_definition(tree value) {
    return TREE_CODE(value) == SSA_NAME && SSA_NAME_DEF_STMT(value)
               ? dyn_cast<gassign *>(SSA_NAME_DEF_STMT(value))
               : nullptr;
}

// The assignment that gives a temporary or a local variable its value, if there is only one.
static gassign *only_definition(function *code, tree value) {
    if (!VAR_P(value) || is_global_var(value) || TREE_ADDRESSABLE(value)) {
        return temporary_definition(value);
    }
    gimple *found = nullptr;
    basic_block block;
    FOR_EACH_BB_FN(block, code) {
        for (gimple_stmt_iterator i = gsi_start_bb(block); !gsi_end_p(i); gsi_next(&i)) {
            if (gimple_get_lhs(gsi_stmt(i)) == value && !gimple_clobber_p(gsi_stmt(i))) {
                if (found) {
                    return nullptr;
                }
                found = gsi_stmt(i);
            }
        }
    }
    return found ? dyn_cast<gassign *>(found) : nullptr;
}

// Addresses count as constants, since a length may be the distance between two members.
static bool is_constant(function *code, tree value, int depth) {
    if (CONSTANT_CLASS_P(value) || TREE_CODE(value) == ADDR_EXPR) {
        return true;
    }
    gassign *definition = depth < MOST_DEFINITIONS ? only_definition(code, value) : nullptr;
    for (unsigned i = 1; definition && i < gimple_num_ops(definition); i++) {
        if (!is_constant(code, gimple_op(definition, i), depth + 1)) {
            return false;
        }
    }
    return definition != nullptr;
}

// The scalar member of a struct whose address the pointer is. A last member may stand for more.
static tree scalar_member_at(function *code, tree pointer) {
    for (int depth = 0; depth < MOST_DEFINITIONS && TREE_CODE(pointer) != ADDR_EXPR; depth++) {
        gassign *definition = only_definition(code, pointer);
        if (!definition || gimple_num_ops(definition) != 2) {
            return NULL_TREE;
        }
        pointer = gimple_assign_rhs1(definition);
    }
    tree member = TREE_CODE(pointer) == ADDR_EXPR ? TREE_OPERAND(pointer, 0) : NULL_TREE;
    if (!member || TREE_CODE(member) != COMPONENT_REF || AGGREGATE_TYPE_P(TREE_TYPE(member))) {
        return NULL_TREE;
    }
    for (tree part = member; handled_component_p(part); part = TREE_OPERAND(part, 0)) {
        if (TREE_CODE(TREE_TYPE(TREE_OPERAND(part, 0))) == UNION_TYPE) {
            return NULL_TREE;
        }
    }
    tree field = TREE_OPERAND(member, 1);
    return DECL_CHAIN(field) ? field : NULL_TREE;
}

// Whether the argument is where the C library starts to copy, for a length that is not constant.
static bool starts_varying_copy(function *code, gcall *call, unsigned index) {
    tree callee = gimple_call_fndecl(call);
    std::string name = callee ? name_of(callee) : "";
    if (name.rfind("__builtin_", 0) == 0) {
        name.erase(0, strlen("__builtin_"));
    }
    unsigned count = gimple_call_num_args(call);
    if (name == "strcpy" || name == "stpcpy") {
        return index == 0 && count == 2 && !is_constant(code, gimple_call_arg(call, 1), 0);
    }
    bool copies_bytes =
        name == "memcpy" || name == "memmove" || name == "mempcpy" || name == "bcopy";
    return count == 3 && (copies_bytes ? index < 2 : name == "strncpy" && index == 0)
           && !is_constant(code, gimple_call_arg(call, 2), 0);
}

Item export_argument(Lines &lines, function *code, gcall *call, unsigned index) {
    tree argument = gimple_call_arg(call, index);
    if (compiling_ada() || gimple_call_internal_p(call) || !POINTER_TYPE_P(TREE_TYPE(argument))) {
        return export_expression(lines, argument);
    }
    if (starts_varying_copy(code, call, index)) {
        if (tree field = scalar_member_at(code, argument)) {
            return List("scalar_member") << export_type(lines, TREE_TYPE(argument))
                                         << export_expression(lines, argument)
                                         << export_field(lines, field);
        }
    }
    tree parameter = chain_index(index, TYPE_ARG_TYPES(gimple_call_fntype(call)));
    return export_converted(lines, argument, parameter ? TREE_VALUE(parameter) : NULL_TREE);
}

// GCC may rewrite a computed index so that it relies on wrapping: `i - 1` becomes `i + 2^62 - 1`.
static bool is_plain_index(tree index) {
    gassign *definition = temporary_definition(index);
    if (!definition || gimple_assign_single_p(definition)) {
        return true;
    }
    tree source = gimple_assign_rhs1(definition);
    return gimple_assign_cast_p(definition)
           && TYPE_PRECISION(TREE_TYPE(source)) == TYPE_PRECISION(TREE_TYPE(index))
           && is_plain_index(source);
}

static bool is_dereferenced_later(gimple *sum) {
    tree pointer = gimple_assign_lhs(sum);
    for (gimple *next = sum->next; next; next = next->next) {
        for (unsigned i = 0; gimple_assign_single_p(next) && i < 2; i++) {
            tree base = get_base_address(gimple_op(next, i));
            if (base && TREE_CODE(base) == MEM_REF && TREE_OPERAND(base, 0) == pointer) {
                return true;
            }
        }
    }
    return false;
}

Item export_scaled_index(Lines &lines, gimple *statement) {
    if (compiling_ada() || gimple_assign_rhs_code(statement) != POINTER_PLUS_EXPR
        || TREE_CODE(gimple_assign_lhs(statement)) != SSA_NAME) {
        return NOTHING;
    }
    gassign *product = temporary_definition(gimple_assign_rhs2(statement));
    if (!product || gimple_assign_rhs_code(product) != MULT_EXPR) {
        return NOTHING;
    }
    tree size = TYPE_SIZE_UNIT(pointee_type(TREE_TYPE(gimple_assign_lhs(statement))));
    tree index = gimple_assign_rhs1(product);
    if (!size || !tree_int_cst_equal(size, gimple_assign_rhs2(product)) || !is_plain_index(index)
        || !is_dereferenced_later(statement)) {
        return NOTHING;
    }
    return List("index") << lines.location(gimple_location(statement))
                         << export_expression(lines, index) << constant_or_unknown(size);
}
