#include "ada_pools.h"

#include "trees.h"

// The last identifier of a name such as "arena__allocate__2Xn", where X starts what GNAT adds
// inside a package body.
static std::string identifier_of(tree subprogram) {
    std::string name = name_of(subprogram);
    name = name.substr(0, name.find('X'));
    name.erase(name.find_last_not_of("_0123456789") + 1);
    size_t separator = name.rfind("__");
    return separator == std::string::npos ? name : name.substr(separator + 2);
}

// R for a record, A for an address, N for another number of that width, and ? for anything else.
static char letter_for(tree type) {
    if (RECORD_OR_UNION_TYPE_P(TREE_CODE(type) == REFERENCE_TYPE ? TREE_TYPE(type) : type)) {
        return 'R';
    }
    if (TREE_CODE(type) != INTEGER_TYPE || TYPE_PRECISION(type) != POINTER_SIZE) {
        return '?';
    }
    return TYPE_UNSIGNED(type) && strcmp(name_of(type), "system__address") == 0 ? 'A' : 'N';
}

// GNAT returns an `out` parameter as a result. That comes last here.
static std::string profile_of(tree subprogram) {
    std::string profile;
    for (tree each = DECL_ARGUMENTS(subprogram); each; each = DECL_CHAIN(each)) {
        profile += letter_for(TREE_TYPE(each));
    }
    tree result = TREE_TYPE(TREE_TYPE(subprogram));
    return VOID_TYPE_P(result) ? profile : profile + letter_for(result);
}

Item export_ada_pool_role(tree subprogram) {
    std::string operation = identifier_of(subprogram) + " " + profile_of(subprogram);
    List size("size"), takes_back("takes-back"), frees("frees");
    if (operation == "allocate RNNA" || operation == "allocate_from_subpool RNN?A") {
        size << number(1);
    } else if (operation == "deallocate RANN") {
        frees << number(1);
    } else if (operation == "dereference RANN") {
        takes_back << number(1);
    } else {
        return NOTHING;
    }
    return List("pool") << size << takes_back << frees;
}
