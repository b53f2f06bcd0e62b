// The toolchain's libc++ was built without optimising, and is ten times slower for it. These copies
// of what solutions use most are linked in its place.
#include <iostream>
#include <sstream>
#include <string>

_LIBCPP_BEGIN_NAMESPACE_STD

#define INSTANTIATE(...) template __VA_ARGS__;
_LIBCPP_STRING_UNSTABLE_EXTERN_TEMPLATE_LIST(INSTANTIATE, char)

template class basic_ios<char>;
template class basic_streambuf<char>;
template class basic_stringbuf<char>;
template class basic_istream<char>;
template class basic_ostream<char>;
template struct __num_get<char>;
template struct __num_put<char>;
template class num_get<char>;
template class num_put<char>;

_LIBCPP_END_NAMESPACE_STD
