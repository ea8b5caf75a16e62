#include "rules/tales/tale_scene.hpp"

#include "rules/story/tales.hpp"

namespace andon::test {

namespace {

Staging with_haunter(std::string_view tale, Staging staging) {
    const content::Content& content = *test_content();
    staging.legend += creature('H', content.key(content[keyed<content::TaleDef>(tale)].haunter));
    return staging;
}

} // namespace

TaleScene::TaleScene(std::string_view tale, std::string_view drawing, const Staging& staging)
    : Scene(drawing, with_haunter(tale, staging)), tale_(keyed<content::TaleDef>(tale)) {
    if (names_a_creature('H')) {
        edit('H', [&](world::Actor& haunter) { haunter.tale = tale_; });
    }
    edit([&](rules::RuleContext& context) {
        context.story().tales[tale_] = world::TaleState::walking;
        context.story().hauntings.push_back({tale_, {context.level().key}});
        rules::haunt_level(context);
        for (world::Actor* each : context.level().actors.all()) {
            rules::feel_tales(context, *each);
        }
    });
}

Scene TaleScene::untold(std::string_view tale, std::string_view drawing, const Staging& staging) {
    return Scene{drawing, with_haunter(tale, staging)};
}

bool TaleScene::walks() const {
    return world().story.tales.at(tale_) == world::TaleState::walking;
}

bool TaleScene::is_remedied() const {
    const content::Content& content = *test_content();
    return world().story.tales.at(tale_) == world::TaleState::at_rest &&
           carried('@', content.key(content[tale_].keepsake)) == 1;
}

void TaleScene::say(std::string_view words) {
    if (!knowledge().conversation) {
        play(action::Talk{{actor('H').pos}});
    }
    const std::vector<view::AnswerOption> answers = knowledge().conversation.value().answers;
    const auto found = std::ranges::find_if(answers, [&](const view::AnswerOption& each) {
        return each.text.find(words) != std::string::npos;
    });
    if (found == answers.end()) {
        throw Failure(std::string{"no answer has the words "}.append(words));
    }
    play(action::Answer{{static_cast<int>(found - answers.begin())}}, true);
}

} // namespace andon::test
