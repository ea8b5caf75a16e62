AC_PREREQ([2.69])
AC_INIT([Andon], [2.0.0], [], [andon])
AC_CONFIG_SRCDIR([src/app/andon.cpp])

: "${CXXFLAGS=-O2}"
AC_LANG([C++])
AC_PROG_CXX
AC_CHECK_TOOL([AR], [ar], [ar])
AC_CHECK_TOOL([STRIP], [strip], [strip])
AC_ARG_VAR([HOME_PAGE], [the project's address on the web, for the manuals and the metadata])
AC_ARG_VAR([BUG_ADDRESS], [a URL or e-mail address for reports of faults, also named by a crash])
dnl Both are pasted into C++, roff and XML.
AS_CASE(["$HOME_PAGE$BUG_ADDRESS"], [*[[!-A-Za-z0-9._~:/?=@%+]]*],
  [AC_MSG_ERROR([HOME_PAGE and BUG_ADDRESS may hold only letters, digits and -._~:/?=@%+])])
AC_ARG_VAR([PKG_CONFIG], [the pkg-config program])
AC_CHECK_TOOL([PKG_CONFIG], [pkg-config])
AS_IF([test -z "$PKG_CONFIG"],
  [AC_MSG_ERROR([pkg-config is missing. Install pkg-config (Debian) or pkgconf (Fedora, Arch).])])

user_cxxflags=$CXXFLAGS
user_libs=$LIBS
CXXFLAGS="-std=c++20 $CXXFLAGS"
AC_MSG_CHECKING([whether $CXX accepts C++20])
AC_COMPILE_IFELSE([AC_LANG_PROGRAM([[#include <span>]], [[std::span<int> none;]])],
  [AC_MSG_RESULT([yes])],
  [AC_MSG_RESULT([no])
   AC_MSG_ERROR([a C++20 compiler is missing. Install g++ 12 or clang 14, or newer.])])

dnl Everything absent is gathered, so that one run names it all.
missing=
AC_DEFUN([ANDON_MISSING], [AC_MSG_RESULT([no])
  missing="$missing
  $1: install $2 (Debian), $3 (Fedora) or $4 (Arch)"])

dnl ANDON_MODULE(VARIABLE, pkg-config module, Debian, Fedora, Arch)
AC_DEFUN([ANDON_MODULE], [AC_MSG_CHECKING([for $2])
  AS_IF([$PKG_CONFIG --exists $2],
    [AC_MSG_RESULT([yes])
     DEP_CPPFLAGS="$DEP_CPPFLAGS $($PKG_CONFIG --cflags $2)"
     $1="$$1 $($PKG_CONFIG --libs $2)"],
    [ANDON_MISSING([$2], [$3], [$4], [$5])])])

dnl ANDON_LIBRARY(VARIABLE, name, header, statement, link flag, Debian, Fedora, Arch)
AC_DEFUN([ANDON_LIBRARY], [AC_MSG_CHECKING([for $2])
  LIBS="$5 $user_libs"
  AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <$3>]], [[$4]])],
    [AC_MSG_RESULT([yes])
     $1="$$1 $5"],
    [ANDON_MISSING([$2], [$6], [$7], [$8])])])

ANDON_MODULE([CURSES_LIBS], [ncursesw], [libncurses-dev], [ncurses-devel], [ncurses])
ANDON_MODULE([CORE_LIBS], [tomlplusplus], [libtomlplusplus-dev], [tomlplusplus-devel],
  [tomlplusplus])
ANDON_MODULE([CORE_LIBS], [fmt], [libfmt-dev], [fmt-devel], [fmt])
dnl In fmt 12.2, core.h declares fmt::format only on request.
AS_IF([$PKG_CONFIG --atleast-version=12 fmt],
  [DEP_CPPFLAGS="$DEP_CPPFLAGS -DFMT_DEPRECATED_HEAVY_CORE"])
ANDON_MODULE([CORE_LIBS], [libzstd], [libzstd-dev], [libzstd-devel], [zstd])
ANDON_MODULE([CORE_LIBS], [nlohmann_json], [nlohmann-json3-dev], [json-devel], [nlohmann-json])
ANDON_MODULE([CORE_LIBS], [libutf8proc], [libutf8proc-dev], [utf8proc-devel], [libutf8proc])
dnl glibc and musl have iconv built in. Elsewhere it may be a library of its own.
LIBS=$user_libs
AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <iconv.h>]], [[iconv_open("", "");]])],
  [iconv_flag=], [iconv_flag=-liconv])
ANDON_LIBRARY([CORE_LIBS], [iconv], [iconv.h], [iconv_open("", "");], [$iconv_flag],
  [libc6-dev], [glibc-devel], [glibc])
ANDON_LIBRARY([CORE_LIBS], [Boost.Serialization], [boost/archive/basic_archive.hpp],
  [boost::archive::BOOST_ARCHIVE_SIGNATURE();], [-lboost_serialization],
  [libboost-serialization-dev], [boost-devel], [boost])
ANDON_LIBRARY([CORE_LIBS], [Boost.Program_options], [boost/program_options/errors.hpp],
  [throw boost::program_options::error_with_option_name("");], [-lboost_program_options],
  [libboost-program-options-dev], [boost-devel], [boost])
ANDON_LIBRARY([CORE_LIBS], [pcg-cpp], [pcg_random.hpp], [pcg32 engine;], [],
  [libpcg-cpp-dev], [pcg-cpp-devel], [pcg-cpp from the AUR])

AS_IF([test -n "$missing"], [AC_MSG_ERROR([these libraries are missing:$missing])])

dnl Only `make check` needs the rest, so their absence is reported there.
ANDON_MODULE([TEST_LIBS], [vterm], [libvterm-dev], [libvterm-devel], [libvterm])
AS_IF([$PKG_CONFIG --exists catch2-with-main],
  [ANDON_MODULE([TEST_LIBS], [catch2-with-main], [catch2], [catch-devel], [catch2])],
  [ANDON_LIBRARY([TEST_LIBS], [Catch2], [catch2/catch.hpp], [], [-lCatch2WithMain], [catch2],
     [catch-devel], [catch2])])
AS_IF([test -n "$missing"],
  [AC_MSG_WARN([the game will build, but 'make check' also needs:$missing])
   TESTS_LACK="Catch2 and libvterm"])

CXXFLAGS=$user_cxxflags
LIBS=$user_libs
AC_SUBST([DEP_CPPFLAGS])
AC_SUBST([CORE_LIBS])
AC_SUBST([CURSES_LIBS])
AC_SUBST([TEST_LIBS])
AC_SUBST([TESTS_LACK])
AC_SUBST([cross_compiling])
AC_CONFIG_FILES([config.mk])
AC_CONFIG_COMMANDS([Makefile],
  [test -f Makefile || echo "include $srcdir/Makefile" >Makefile])
AC_OUTPUT
