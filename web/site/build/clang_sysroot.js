// The headers and libraries that the site's C and C++ compiler works with: the toolchain's own
// without what is never read, made to behave as the sites' libstdc++ does, and puli's.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseTar } from "nanotar";

const OWN = fileURLToPath(new URL("../runtimes/clang/", import.meta.url));

const NEEDED = [
  /^include\/(__std(arg|def)\w*|std\w+|float|inttypes|iso646|limits|tgmath)\.h$/,
  /^include\/wasm32-wasip1\/(?!net|arpa|scsi)/,
  /^include\/c\+\+\/v1\/(?!__cxx03|experimental|module\.modulemap|libcxx\.imp)/,
  /^lib\/wasm32-wasip1\/(crt1-command\.o|lib(c|c\+\+|c\+\+abi|c-printscan-long-double|wasi-emulated-(signal|process-clocks))\.a)$/,
  /libclang_rt\.builtins\.a$/,
];

const WITH_ORDER = /** @type {const} */ ([/^#include <__config>$/m, "$&\n#include <puli_order.h>"]);

/** For each header, what is replaced in it. @type {Record<string, (readonly [RegExp, string])[]>} */
const CHANGES = {
  "c++/v1/__algorithm/sort.h": [
    WITH_ORDER,
    [/std::__sort_impl<_ClassicAlgPolicy>\(.*/, "puli_order::sort(__first, __last, __comp);"],
  ],
  "c++/v1/__algorithm/make_heap.h": [
    WITH_ORDER,
    [
      /std::__make_heap<_ClassicAlgPolicy>\(.*/,
      "puli_order::make_heap(__first, __last - __first, __comp);",
    ],
  ],
  "c++/v1/__algorithm/pop_heap.h": [
    WITH_ORDER,
    [/std::__pop_heap<_ClassicAlgPolicy>\(.*/, "puli_order::pop_heap(__first, __len, __comp);"],
  ],
  // An operator< that is not const will do for sorting.
  "c++/v1/__algorithm/comp.h": [[/const _Tp& __lhs, const _Up& __rhs/, "_Tp&& __lhs, _Up&& __rhs"]],
  // puli_prefix.h has libstdc++'s function of this name.
  "c++/v1/__numeric/gcd_lcm.h": [[/\b__gcd\(/g, "__unsigned_gcd("]],
  // The top of an empty stack lies just above address 0, so that using it is a crash.
  "c++/v1/stack": [
    [/return c\.back\(\);/g, "return c.empty() ? *reinterpret_cast<value_type*>(256) : c.back();"],
  ],
  // The compiled ones are slow; see support/library.cpp.
  "c++/v1/string": [
    [
      /_LIBCPP_EXPORTED_FROM_ABI string to_string\((int|long long) __val\);/g,
      `inline _LIBCPP_HIDE_FROM_ABI string to_string($1 __val) {
        char __digits[24], *__end = __digits + 24, *__at = __end;
        unsigned $1 __rest = __val < 0 ? 0 - static_cast<unsigned $1>(__val) : __val;
        do *--__at = '0' + __rest % 10; while (__rest /= 10);
        if (__val < 0) *--__at = '-';
        return string(__at, __end - __at);
      }`,
    ],
  ],
  "c++/v1/__assertion_handler": [
    [/_LIBCPP_VERBOSE_TRAP\(message\)/g, "::puli_failed_check(message)"],
    [
      /^#define _LIBCPP___ASSERTION_HANDLER$/m,
      '$&\nextern "C" __attribute__((cold, import_module("puli"), import_name("failedCheck")))\n' +
        "void puli_failed_check(const char*) noexcept;",
    ],
  ],
  // glibc's brings int64_t, uint and the like.
  "wasm32-wasip1/stdlib.h": [[/#include <features\.h>/, "$&\n#include <sys/types.h>"]],
  // The probe uses these, of which two include a header that the toolchain lacks.
  "wasm32-wasip1/sys/mman.h": [[/#include <bits\/mman\.h>/, ""]],
  "wasm32-wasip1/sys/resource.h": [[/#include <bits\/resource\.h>/, ""]],
  "wasm32-wasip1/__struct_rusage.h": [[/struct timeval ru_stime;/, "$& long ru_maxrss;"]],
};

/** Those of one folder of runtimes/clang. @type {(folder: string) => [string, Uint8Array][]} */
export const ownFiles = (folder) =>
  readdirSync(OWN + folder, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(`${OWN}${folder}/${name}`).isFile())
    .sort()
    .map((name) => [name, readFileSync(`${OWN}${folder}/${name}`)]);

/**
 * @param {string} archive The toolchain's.
 * @returns {Record<string, Uint8Array>} By their paths within /usr.
 */
export function sysroot(archive) {
  /** @type {Record<string, Uint8Array>} */
  const files = {};
  for (const { name, data } of parseTar(readFileSync(archive)))
    if (data && NEEDED.some((pattern) => pattern.test(name))) files[name] = data;
  for (const [name, changes] of Object.entries(CHANGES)) {
    let text = new TextDecoder().decode(files[`include/${name}`]);
    for (const [old, replacement] of changes) {
      if (text.search(old) < 0) throw new Error(`${name} no longer has ${old}`);
      text = text.replace(old, replacement);
    }
    files[`include/${name}`] = new TextEncoder().encode(text);
  }
  for (const [name, bytes] of ownFiles("include")) files[`include/${name}`] = bytes;
  return files;
}
