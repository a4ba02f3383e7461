#include "ada_bounds.h"
#include "flexible.h"
#include "trees.h"

Item constant_or_unknown(tree value) {
    return number(value && tree_fits_shwi_p(value) ? tree_to_shwi(value) : -1);
}

const char *name_of(tree node) {
    tree name = TYPE_P(node) ? TYPE_IDENTIFIER(node) : DECL_NAME(node);
    return name ? IDENTIFIER_POINTER(name) : "";
}

bool is_c_bool(tree type) { return TREE_CODE(type) == BOOLEAN_TYPE && !compiling_ada(); }

// An array declared [], [0] or [1] at the end of a struct stands for whatever follows the struct.
static bool is_trailing_array(tree field) {
    for (tree next = DECL_CHAIN(field); next; next = DECL_CHAIN(next)) {
        if (TREE_CODE(next) == FIELD_DECL) {
            return false;
        }
    }
    tree element_size = TYPE_SIZE(TREE_TYPE(TREE_TYPE(field)));
    return TREE_CODE(element_size) == INTEGER_CST
           && !tree_int_cst_lt(element_size, DECL_SIZE(field));
}

// GNAT reaches array bounds and type data at negative offsets from members of its own making.
static bool is_made_by_gnat(tree field) {
    const char *file = DECL_SOURCE_FILE(field);
    return compiling_ada()
           && (!ISLOWER(name_of(field)[0]) || (file && strcmp(lbasename(file), "a-tags.ads") == 0));
}

// Whether a pointer into the member is bounded by it. Each member of a FRAME is a variable that a
// nested function captures.
static bool bounds_pointers(tree field) {
    tree owner = DECL_CONTEXT(field);
    if (!owner || TREE_CODE(owner) != RECORD_TYPE || !DECL_SIZE(field)
        || !tree_fits_shwi_p(DECL_SIZE(field)) || integer_zerop(DECL_SIZE(field))
        || DECL_BIT_FIELD(field)) {
        return false;
    }
    if (strncmp(name_of(owner), "FRAME.", strlen("FRAME.")) == 0) {
        return true;
    }
    if (compiling_ada() && (holds_array_alone(field) || is_addressed_component(field))) {
        return true;
    }
    return TREE_CODE(TREE_TYPE(field)) == ARRAY_TYPE && !is_trailing_array(field)
           && !is_made_by_gnat(field);
}

static const char *tag_of_owner(tree field) {
    tree owner = DECL_CONTEXT(field);
    if (!owner || !RECORD_OR_UNION_TYPE_P(owner)) {
        return "";
    }
    return name_of(TYPE_IDENTIFIER(owner) || !TYPE_FIELDS(owner) ? owner : TYPE_FIELDS(owner));
}

// (field type name bit-position bit-size bounds-pointers is-addressed may-be-flexible owner).
// Where the offset is not constant, the position is what must be added to it.
Item export_field(Lines &lines, tree field) {
    return lines.describe(field, [&lines, field] {
        tree offset = DECL_FIELD_OFFSET(field);
        bool is_fixed = offset && TREE_CODE(offset) == INTEGER_CST;
        return List("field") << export_type(lines, TREE_TYPE(field)) << text(name_of(field))
                             << constant_or_unknown(is_fixed ? bit_position(field)
                                                             : DECL_FIELD_BIT_OFFSET(field))
                             << constant_or_unknown(DECL_SIZE(field))
                             << number(bounds_pointers(field))
                             << number(is_addressed_component(field))
                             << number(may_be_flexible(field)) << text(tag_of_owner(field));
    });
}

// Every type starts (kind size alignment ...), in bytes.
static List type_list(const char *kind, tree type) {
    return List(kind) << constant_or_unknown(TYPE_SIZE_UNIT(type)) << number(TYPE_ALIGN_UNIT(type));
}

// The attributes that make a function take its arguments in another way than the target's usual.
static std::string convention_of(tree type) {
    static const std::vector<const char *> for_64_bits = {"ms_abi"};
    static const std::vector<const char *> for_32_bits = {"stdcall", "fastcall", "thiscall",
                                                          "regparm", "sseregparm"};
    std::string convention;
    for (const char *name : TYPE_PRECISION(ptr_type_node) == 64 ? for_64_bits : for_32_bits) {
        if (tree attribute = lookup_attribute(name, TYPE_ATTRIBUTES(type))) {
            tree count = TREE_VALUE(attribute) ? TREE_VALUE(TREE_VALUE(attribute)) : NULL_TREE;
            if (!count || !integer_zerop(count)) {
                convention += name + (count ? constant_or_unknown(count) : "");
            }
        }
    }
    return convention;
}

// ... result form convention parameter...
static Item function_type(Lines &lines, tree type) {
    const char *form = stdarg_p(type) ? "variadic" : prototype_p(type) ? "fixed" : "unprototyped";
    List list = type_list("function", type) << export_type(lines, TREE_TYPE(type)) << text(form)
                                            << text(convention_of(type).c_str());
    for (tree rest = TYPE_ARG_TYPES(type); rest && !VOID_TYPE_P(TREE_VALUE(rest));
         rest = TREE_CHAIN(rest)) {
        list << export_type(lines, TREE_VALUE(rest));
    }
    return list;
}

// ... big-endian element low-bound
static Item array_type(Lines &lines, tree type) {
    tree low = TYPE_DOMAIN(type) ? TYPE_MIN_VALUE(TYPE_DOMAIN(type)) : NULL_TREE;
    return type_list("array", type)
           << number(TYPE_REVERSE_STORAGE_ORDER(type)) << export_type(lines, TREE_TYPE(type))
           << number(low && TREE_CODE(low) == INTEGER_CST ? TREE_INT_CST_LOW(low) : 0);
}

// ... big-endian field...
static Item record_type(Lines &lines, tree type) {
    List list = type_list("record", type) << number(TYPE_REVERSE_STORAGE_ORDER(type));
    for (tree field = TYPE_FIELDS(type); field; field = DECL_CHAIN(field)) {
        if (TREE_CODE(field) == FIELD_DECL) {
            list << export_field(lines, field);
        }
    }
    return list;
}

// Scalars go on with their precision and whether they are signed; a complex type with its part.
static Item describe_type(Lines &lines, tree type) {
    unsigned bits = is_c_bool(type) ? BITS_PER_UNIT : TYPE_PRECISION(type);
    if ((INTEGRAL_TYPE_P(type) || POINTER_TYPE_P(type)) && bits <= 128) {
        return type_list(POINTER_TYPE_P(type) ? "pointer" : "integer", type)
               << number(bits) << number(!TYPE_UNSIGNED(type));
    }
    if (SCALAR_FLOAT_TYPE_P(type) && !DECIMAL_FLOAT_TYPE_P(type) &&
        (bits >= 32 || REAL_MODE_FORMAT(TYPE_MODE(type)) == &ieee_half_format)) {
        return type_list("real", type) << number(bits) << number(true);
    }
    switch (TREE_CODE(type)) {
    case VOID_TYPE:
        return type_list("void", type);
    case COMPLEX_TYPE:
        return type_list("complex", type) << export_type(lines, TREE_TYPE(type));
    case VECTOR_TYPE:
        return type_list("vector", type);
    case ARRAY_TYPE:
        return array_type(lines, type);
    case RECORD_TYPE:
    case UNION_TYPE:
    case QUAL_UNION_TYPE:
        return record_type(lines, type);
    case FUNCTION_TYPE:
    case METHOD_TYPE:
        return function_type(lines, type);
    default:
        return type_list("opaque", type);
    }
}

Item export_type(Lines &lines, tree type) {
    if (INTEGRAL_TYPE_P(type) || POINTER_TYPE_P(type)) {
        return lines.share(describe_type(lines, type));
    }
    return lines.describe(type, [&lines, type] { return describe_type(lines, type); });
}
