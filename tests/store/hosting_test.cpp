#include "store/enrolment.hpp"
#include "store/home.hpp"
#include "store/server/mail.hpp"
#include "support/catch.hpp"

namespace andon::test {
namespace {

TEST_CASE("a name belongs to the first key that takes it, in any letter case", "[store]") {
    const Home home;
    const std::string first = "SHA256:../a+b/c";
    CHECK_FALSE(store::name_of_key(home.folders, first));
    CHECK_FALSE(store::claim_name(home.folders, first, "Jiro"));
    CHECK_THAT(store::claim_name(home.folders, "SHA256:other", "JIRO").value_or(""),
               says("another player"));
    CHECK_FALSE(store::name_of_key(home.folders, "SHA256:other"));

    store::claim_name(home.folders, first, "Saburo");
    CHECK(store::name_of_key(home.folders, first) == "Jiro");
    CHECK_FALSE(store::claim_name(home.folders, "SHA256:other", "Saburo"));
}

TEST_CASE("a key cannot take a name that has a save, or one that passes for another", "[store]") {
    const Home home;
    home.begin();
    for (const char* name : {"jiro", "J\u0456ro", "Ji ro", "../x", ""}) {
        CAPTURE(name);
        CHECK(store::claim_name(home.folders, "SHA256:key", name));
    }
}

TEST_CASE("mail is plain text, short, and not much at once", "[store]") {
    CHECK(store::parse_mail("ann:look\x1b[2J out\a\r\nno sender\n") ==
          std::vector<std::string>{"Mail from ann: look[2J out"});
    CHECK(store::parse_mail("ann:`not weathered`").at(0) == "Mail from ann: 'not weathered'");
    CHECK(store::parse_mail("ann:" + std::string(5000, 'x')).at(0).size() < 200);
    std::string flood;
    for (int letter = 0; letter < 50; ++letter) {
        flood += "ann:" + std::to_string(letter) + "\n";
    }
    CHECK(store::parse_mail(flood).size() == store::most_letters_at_once);
    CHECK(store::parse_mail(flood).back() == "Mail from ann: 49");
}

} // namespace
} // namespace andon::test
