#include "narration/requirement_wording.hpp"

#include "base/text.hpp"
#include "view/knowledge.hpp"
#include "view/names.hpp"

#include <fmt/core.h>

namespace andon::narration {

namespace {

namespace test = content::test;

std::string_view trait_words(content::CreatureTrait trait) {
    using enum content::CreatureTrait;
    switch (trait) {
    case person:
        return "is a person";
    case spirit:
        return "is a spirit";
    case flies:
        return "flies";
    case swims:
        return "swims";
    case keen_nose:
        return "has a keen nose";
    case night_eyes:
        return "sees in the dark";
    case reeks:
        return "reeks";
    case rooted:
        return "cannot move";
    case unique:
        return "is one of a kind";
    case secret_ally:
        return "is secretly on your side";
    case authority:
        return "is in authority";
    case lends_eyes:
        return "lends its eyes";
    case watchful:
        return "sees all round";
    case tidy:
        return "shuts doors behind it";
    case hugs_walls:
        return "keeps to the walls";
    case thief:
        return "is a thief";
    case yields:
        return "would yield";
    case douses:
        return "puts out lamps";
    case large:
        return "is large";
    }
    return "";
}

/// Has no default arm, so a new test does not compile until it has words.
struct TestWords {
    const content::Content& content;
    Bearer bearer;

    std::string bearer_does(const std::string& of_you, const std::string& of_it) const {
        return bearer != Bearer::it ? "you " + of_you : "it " + of_it;
    }
    std::string bearer_is(const std::string& state) const {
        return bearer_does("are ", "is ") + state;
    }
    std::string name_of_level(const content::Locale& where) const {
        return view::level_name(content, {where.place, where.depth});
    }
    std::string title(content::QuestRef quest) const { return "\"" + content[quest].title + "\""; }

    std::string operator()(const test::Class& each) const {
        std::vector<std::string> roles;
        for (const content::ClassRef role : each.value) {
            roles.push_back(with_article(content[content[role].body].look.name));
        }
        return "you are " + listed(roles, "or");
    }
    std::string operator()(const test::Honour& each) const {
        return fmt::format("your honour is {} or more", each.value);
    }
    std::string operator()(const test::Money& each) const {
        return fmt::format("you have {} mon", each.value);
    }
    std::string operator()(const test::Lanterns& each) const {
        return "there is still the light of " + counted(each.value, "lantern");
    }
    std::string operator()(const test::Relics& each) const {
        return "you hold " + counted(each.value, "relic");
    }
    std::string operator()(const test::Has& each) const {
        const std::string& name = content[each.item].look.name;
        return bearer_does("carry ", "carries ") +
               (each.count == 1 ? with_article(name)
                                : view::an_item(content, {each.item, each.count}));
    }
    std::string operator()(const test::Flag& each) const {
        return "the story has come to \"" + replaced(each.value, "_", " ") + "\"";
    }
    std::string operator()(const test::When& each) const {
        return fmt::format("it is {}", name_of(each.value));
    }
    std::string operator()(const test::Reached& each) const {
        return "you have been to " + name_of_level(each.value);
    }
    std::string operator()(const test::Unseen& each) const {
        return "nobody has seen you in " + name_of_level(each.value);
    }
    std::string operator()(const test::Here& each) const {
        return "you are in " + name_of_level(each.value);
    }
    std::string operator()(const test::Begun& each) const {
        return title(each.value) + " is begun";
    }
    std::string operator()(const test::Done& each) const { return title(each.value) + " is done"; }
    std::string operator()(const test::Failed& each) const {
        return title(each.value) + " has failed";
    }
    std::string operator()(const test::At& each) const {
        return fmt::format("{} has come to \"{}\"", title(each.quest),
                           replaced(each.stage, "_", " "));
    }
    std::string operator()(const test::Alone& /*each*/) const { return "the other is alone"; }
    std::string operator()(const test::Yielded& /*each*/) const { return "the other has yielded"; }
    std::string operator()(const test::Hostile& /*each*/) const { return "the other is hostile"; }
    std::string operator()(const test::Disguised& /*each*/) const { return bearer_is("disguised"); }
    std::string operator()(const test::InLight& /*each*/) const { return bearer_is("in light"); }
    std::string operator()(const test::Hero& /*each*/) const { return bearer_is("the hero"); }
    std::string operator()(const test::Roused& /*each*/) const { return bearer_is("roused"); }
    std::string operator()(const test::Hurt& each) const {
        return bearer_is(fmt::format("at {}% health or less", each.value));
    }
    std::string operator()(const test::Suffers& each) const {
        return bearer_is(content[each.value].name);
    }
    std::string operator()(const test::Against& each) const {
        return "the other " + std::string{trait_words(each.value)};
    }
    std::string operator()(const test::Bright& /*each*/) const {
        return bearer_is("in bright light");
    }
    std::string operator()(const test::Lamps& each) const {
        return bearer_is("lit by " + counted(each.value, "standing lamp"));
    }
    std::string operator()(const test::CarriesLight& /*each*/) const {
        return bearer_is("carrying a flame");
    }
    std::string operator()(const test::OnShadow& /*each*/) const {
        return bearer_is("on the other's shadow");
    }
    std::string operator()(const test::OtherBright& /*each*/) const {
        return "the other is in bright light";
    }
    std::string operator()(const test::OtherShadowed& /*each*/) const {
        return "a light that stands apart casts the other's shadow";
    }
    std::string operator()(const test::OtherUnaware& /*each*/) const {
        return "the other is unaware";
    }
    std::string operator()(const test::Beside& /*each*/) const {
        return "the other is in the next cell";
    }
    std::string operator()(const test::OtherRoused& /*each*/) const {
        return "the other is roused";
    }
    std::string operator()(const test::OtherAsleep& /*each*/) const {
        return "the other is asleep";
    }
    std::string operator()(const test::OtherHunts& /*each*/) const {
        return bearer != Bearer::it ? "the other hunts you" : "the other hunts it";
    }
    std::string operator()(const test::OtherIs& each) const {
        return "the other is " + replaced(std::string{name_of(each.value)}, "_", " ");
    }
    std::string operator()(const test::Beset& each) const {
        return bearer_does("have ", "has ") + counted(each.value, "foe") + " at arm's length";
    }
    std::string operator()(const test::Walled& /*each*/) const {
        return bearer_does("have your", "has its") + " back to a wall";
    }
    std::string operator()(const test::Wet& /*each*/) const { return bearer_is("in water"); }
    std::string operator()(const test::Offered& each) const {
        return title(each.value) + " is to be had";
    }
    std::string operator()(const test::OtherKind& each) const {
        return "the other is " + with_article(content[each.value].look.name);
    }
    std::string operator()(const test::Within& each) const {
        return "the other is within " + counted(each.value, "step");
    }
    std::string operator()(const test::InSight& /*each*/) const {
        return "the other is in line of sight";
    }
    std::string operator()(const test::Facing& /*each*/) const {
        return bearer_is("facing the other");
    }
    std::string operator()(const test::ByItem& each) const {
        return bearer_is("beside " + with_article(content[each.value].look.name));
    }
    std::string operator()(const test::ByFlame& /*each*/) const {
        return bearer_is("beside a light on the ground");
    }
    std::string operator()(const test::ByTerrain& each) const {
        std::vector<std::string> kinds;
        for (const content::TerrainRef kind : each.value) {
            kinds.push_back(content[kind].look.name);
        }
        return bearer_is("beside any " + listed(kinds, "or"));
    }
    std::string operator()(const test::ByCreature& each) const {
        return bearer_is("beside one who " + std::string{trait_words(each.value)});
    }
    std::string operator()(const test::Unarmed& /*each*/) const { return bearer_is("unarmed"); }
    std::string operator()(const test::Hidden& /*each*/) const { return bearer_is("hiding"); }
    std::string operator()(const test::Beam& /*each*/) const { return bearer_is("showing a beam"); }
    std::string operator()(const test::Count& each) const {
        return fmt::format("your count of {} is {}",
                           replaced(std::string{name_of(each.tally)}, "_", " "),
                           each.most ? fmt::format("{} to {}", each.least, *each.most)
                                     : fmt::format("{} or more", each.least));
    }
    std::string operator()(const test::Skill& each) const {
        return fmt::format("you have rank {} in {}", each.rank, content[each.skill].name);
    }
    std::string operator()(const test::Fallen& each) const {
        return fmt::format("{} has been {}",
                           each.who ? "the " + content[each.who].look.name : "the one you seek",
                           each.how ? name_of(*each.how) : "overcome");
    }
    std::string operator()(const test::Meeting& each) const {
        return fmt::format("the {} has met the {}", content[each.first].look.name,
                           content[each.second].look.name);
    }
};

} // namespace

std::string describe_requirement(const content::Content& content,
                                 const content::Requirement& requirement, Bearer bearer) {
    std::vector<std::string> clauses;
    const auto add = [&](const std::string& opening, const std::vector<content::Test>& tests,
                         std::string_view conjunction) {
        std::vector<std::string> words;
        for (const content::Test& each : tests) {
            words.push_back(std::visit(TestWords{content, bearer}, each));
        }
        if (!words.empty()) {
            clauses.push_back(opening + listed(words, conjunction));
        }
    };
    std::vector<content::Test> all = requirement.all;
    // "If you are the hero" goes without saying.
    std::erase_if(all, [&](const content::Test& each) {
        return bearer != Bearer::it && std::holds_alternative<test::Hero>(each);
    });
    add("if ", all, "and");
    add("unless ", requirement.none, "or");
    return joined(clauses, ", ");
}

} // namespace andon::narration
