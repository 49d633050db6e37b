// The entry point of the tests of mql/.
#define BOOST_TEST_MODULE mql
#include <boost/test/unit_test.hpp>
