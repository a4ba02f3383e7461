#include "wrapping.h"

static bool unit_is_built_to_wrap;

void let_numbers_wrap() {
    unit_is_built_to_wrap = flag_wrapv;
    flag_wrapv = !flag_trapv;
}

bool is_built_to_wrap(tree function) {
    bool wraps = unit_is_built_to_wrap;
    for (tree attribute = lookup_attribute("optimize", DECL_ATTRIBUTES(function)); attribute;
         attribute = lookup_attribute("optimize", TREE_CHAIN(attribute))) {
        for (tree rest = TREE_VALUE(attribute); rest; rest = TREE_CHAIN(rest)) {
            tree argument = TREE_VALUE(rest);
            bool is_text = TREE_CODE(argument) == STRING_CST;
            std::istringstream options(is_text ? TREE_STRING_POINTER(argument) : "");
            for (std::string option; std::getline(options, option, ',');) {
                std::string name = option.substr(option.rfind("-f", 0) == 0 ? 2 : 0);
                wraps = name == "wrapv" || name == "no-strict-overflow"
                        || (wraps && name != "no-wrapv" && name != "strict-overflow");
            }
        }
    }
    return wraps;
}
