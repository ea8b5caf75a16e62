// Passes a struct's `class_version` on to Boost, so that the world's headers need none of Boost's.
#pragma once

#include <boost/mpl/int.hpp>
#include <boost/serialization/version.hpp>

template <class T>
requires requires {
    T::class_version;
}
struct boost::serialization::version<T> : boost::mpl::int_<T::class_version> {};
