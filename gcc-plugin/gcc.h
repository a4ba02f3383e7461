// GCC's headers, in the order that they need. The standard library must come first.
#ifndef CORDON_GCC_H
#define CORDON_GCC_H

#include <algorithm>
#include <deque>
#include <dlfcn.h>
#include <fstream>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <sstream>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

// clang-format off
#include "gcc-plugin.h"
#include "plugin-version.h"
#include "tree.h"
#include "c-family/c-common.h"
#include "tree-iterator.h"
#include "tree-pass.h"
#include "context.h"
#include "function.h"
#include "basic-block.h"
#include "tree-ssa-alias.h"
#include "internal-fn.h"
#include "gimple-expr.h"
#include "gimple.h"
#include "gimple-iterator.h"
#include "gimple-walk.h"
#include "tree-cfg.h"
#include "tree-eh.h"
#include "except.h"
#include "cgraph.h"
#include "alloc-pool.h"
#include "symbol-summary.h"
#include "symtab-thunks.h"
#include "tree-nested.h"
#include "target.h"
#include "calls.h"
#include "stringpool.h"
#include "attribs.h"
#include "fold-const.h"
#include "langhooks.h"
#include "diagnostic.h"
#include "gimplify.h"
#include "target.h"
// clang-format on

// Provided by the compiler, but declared in a header that needs the whole back end.
extern tree array_ref_element_size(tree);
extern tree array_ref_low_bound(tree);
extern tree component_ref_field_offset(tree);
extern unsigned int get_object_alignment(tree);

inline bool compiling_ada() { return strcmp(lang_hooks.name, "GNU Ada") == 0; }

#endif
