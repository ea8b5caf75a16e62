#include "content/load/script_check.hpp"

#include "base/overloaded.hpp"
#include "base/search.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <set>

namespace andon::content {

namespace {

using Names = std::set<std::string>;

/// The names that can be got to from some, given those that each leads to.
Names closure(Names reached, const std::map<std::string, Names>& leads_to) {
    for (std::size_t before = 0; std::exchange(before, reached.size()) != reached.size();) {
        for (const auto& [from, next] : leads_to) {
            if (reached.contains(from)) {
                reached.insert(next.begin(), next.end());
            }
        }
    }
    return reached;
}

/// Walks every script once, checking each reference and noting what leads where.
class Audit {
public:
    Audit(const Content& content, const Sources& sources) : content_(content), sources_(sources) {}

    void run(const Source& rules) {
        source_ = &rules;
        locale(content_.tuning.tales.last_hall);
        started_.insert(content_.tuning.start.quests.begin(), content_.tuning.start.quests.end());
        opened_.insert(content_.tuning.honour.beaten);
        each<PlaceDef>([&](PlaceRef /*ref*/, const PlaceDef& place) {
            for (const Bar& bar : place.bars) {
                requirement(bar.until);
            }
        });
        each<CreatureDef>([&](auto /*ref*/, const auto& kind) { opened_.insert(kind.dialogue); });
        each<ItemDef>([&](auto /*ref*/, const auto& kind) { opened_.insert(kind.dialogue); });
        each<TerrainDef>([&](TerrainRef /*ref*/, const TerrainDef& kind) {
            opened_.insert(kind.use ? kind.use->dialogue : DialogueRef{});
        });
        each<TaleDef>([&](TaleRef /*ref*/, const TaleDef& def) { tale(def); });
        each<CampaignDef>([&](CampaignRef /*ref*/, const CampaignDef& def) { campaign(def); });
        const auto twists = [&](auto /*ref*/, const auto& def) {
            set_flags_.insert(def.twist.flag);
        };
        each<OriginDef>(twists);
        each<VowDef>(twists);
        each<TellingDef>(twists);
        each<FeatDef>([&](FeatRef /*ref*/, const FeatDef& def) { requirement(def.requirement); });
        each<CardDef>([&](CardRef /*ref*/, const CardDef& card) {
            for (const std::string& flag : {card.flag, card.unless_flag}) {
                require(flag.empty() || set_flags_.contains(flag) || content_.find<RecipeDef>(flag),
                        fmt::format("no campaign draws the flag \"{}\"", flag));
            }
        });
        all_reactions();
        each<DialogueDef>([&](DialogueRef /*ref*/, const DialogueDef& def) { dialogue(def); });
        each<QuestDef>([&](QuestRef ref, const QuestDef& def) { quest(ref, def); });
        each<QuestDef>([&](QuestRef ref, const QuestDef& def) { reachability(ref, def); });
        each<DialogueDef>([&](DialogueRef ref, const DialogueDef& /*def*/) {
            require(opened_.contains(ref), "nobody and nothing opens this dialogue");
        });
        for (const auto& [flag, tester] : tested_flags_) {
            source_ = tester;
            require(set_flags_.contains(flag), fmt::format("nothing sets the flag \"{}\"", flag));
        }
    }

private:
    template <class Def>
    void each(auto visit) {
        for (const Ref<Def> ref : content_.all<Def>()) {
            source_ = &source_of(content_, sources_, ref);
            part_.clear();
            about_ = {};
            visit(ref, content_[ref]);
        }
    }

    void reactions(const Reactions& list) {
        for (const Reaction& reaction : list) {
            requirement(reaction.requirement);
        }
    }

    void all_reactions() {
        const auto listed_in = [&](auto /*ref*/, const auto& def) { reactions(def.reactions); };
        each<ItemDef>(listed_in);
        each<QualityDef>(listed_in);
        each<ConditionDef>(listed_in);
        each<TerrainDef>(listed_in);
        each<TaleDef>(listed_in);
        each<SkillDef>([&](SkillRef /*ref*/, const SkillDef& skill) {
            for (const Rank& rank : skill.ranks) {
                reactions(rank.reactions);
            }
        });
        each<CreatureDef>([&](CreatureRef /*ref*/, const CreatureDef& kind) {
            reactions(kind.reactions);
            if (kind.stalks) {
                requirement(kind.stalks->requirement);
            }
        });
    }

    void require(bool holds, std::string_view otherwise) const {
        if (!holds) {
            source_->fail(otherwise, part_);
        }
    }

    void locale(const Locale& where) const {
        const PlaceDef& place = content_[where.place];
        require(where.depth <= place.depths(), place.name + " is not that deep");
        if (!content_[place.levels.front()].plan) {
            require(!where.site, "only the province has sites");
            return;
        }
        const auto has_it = [&](const RecipeDef& recipe) {
            return recipe.plan &&
                   std::ranges::count(recipe.plan->sites, where.site, &Site::vault) > 0;
        };
        require(std::ranges::any_of(content_.table<RecipeDef>().defs, has_it),
                "a locale on the province needs the `site` of its plan to be at");
    }

    void words(std::string text) const {
        const QuestDef none;
        const QuestDef& cast = about_ ? content_[about_] : none;
        for (const auto& [blank, filled] : {std::pair{"{name}", !cast.names.empty()},
                                            {"{target}", !cast.targets.empty()},
                                            {"{place}", !cast.places.empty()},
                                            {"{hero}", true},
                                            {"{needed}", true},
                                            {"{first}", true},
                                            {"{second}", true},
                                            {"{offer}", true}}) {
            text = filled ? replaced(text, blank, "") : text;
        }
        require(text.find('{') == std::string::npos, "nothing fills a {blank} in: " + text);
    }

    void stage_named(QuestRef ref, const std::string& stage) const {
        require(content_[ref].stages.contains(stage),
                fmt::format(R"("{}" has no stage "{}")", content_.key(ref), stage));
    }

    void requirement(const Requirement& tests) {
        const Overloaded check{
            [&](const test::Flag& each) { tested_flags_.emplace(each.value, source_); },
            [&](const test::At& each) { stage_named(each.quest, each.stage); },
            [&](const test::Reached& each) { locale(each.value); },
            [&](const test::Unseen& each) { locale(each.value); },
            [&](const test::Here& each) { locale(each.value); },
            [&](const test::Fallen& each) {
                require(each.who ? content_[each.who].is(CreatureTrait::unique) : bool{about_},
                        "`fallen` needs a unique creature, or a quest with a target");
            },
            [](const auto& /*other*/) {}};
        for (const auto* list : {&tests.all, &tests.none}) {
            for (const Test& each : *list) {
                std::visit(check, each);
            }
        }
    }

    void placing(const act::Place& place) const {
        require(place.where || (about_ && !content_[about_].places.empty()),
                "`place` needs a locale, or a quest that has places");
        require(place.monster || place.item || (about_ && !content_[about_].targets.empty()),
                "`place` needs a monster or an item, or a quest that has targets");
        if (place.where) {
            locale(*place.where);
        }
    }

    void acts(const Acts& list) {
        const Overloaded check{
            [&](const act::Flag& each) { set_flags_.insert(each.value); },
            [&](const act::Start& each) { started_.insert(each.value); },
            [&](const act::Converse& each) { opened_.insert(each.value); },
            [&](const act::Tell& each) { words(each.value); },
            [&](const act::Narrate& each) { words(joined(each.value, " ")); },
            [&](const act::Place& each) { placing(each); },
            [&](const act::Pay& each) { require(each.value > 0, "`pay` must be positive"); },
            [&](const act::Snuff& each) { require(each.value > 0, "`snuff` must be positive"); },
            [&](const act::Choose& each) {
                require(each.value == 1 || each.value == 2, "`choose_tale` must be 1 or 2");
            },
            [&](const act::Advance& each) {
                stage_named(each.quest, each.stage);
                advanced_to_[each.quest].insert(each.stage);
            },
            [](const auto& /*other*/) {}};
        for (const Act& each : list) {
            std::visit(check, each);
        }
    }

    Names branches(const std::vector<Branch>& list) {
        Names ends;
        for (const Branch& branch : list) {
            requirement(branch.requirement);
            acts(branch.then);
            ends.insert(branch.to);
        }
        return ends;
    }

    /// Every name must be one of the parts, and every part must be among the names.
    void match(const Names& reached, const auto& parts, std::string_view noun) {
        part_.clear();
        for (const std::string& name : reached) {
            require(name.empty() || parts.contains(name),
                    fmt::format("there is no {} \"{}\"", noun, name));
        }
        for (const auto& part : parts) {
            part_ = part.first;
            require(reached.contains(part_),
                    fmt::format("nothing leads to the {} \"{}\"", noun, part_));
        }
    }

    void dialogue(const DialogueDef& def) {
        const Names openings = branches(def.openings);
        std::map<std::string, Names> leads_to;
        for (const auto& [name, node] : def.nodes) {
            part_ = name;
            about_ = node.about;
            words(node.text);
            for (const Choice& choice : node.choices) {
                words(choice.text);
                requirement(choice.requirement);
                acts(choice.then);
                set_flags_.insert(choice.once);
                leads_to[name].insert(choice.to);
            }
        }
        match(closure(openings, leads_to), def.nodes, "node");
    }

    void quest(QuestRef ref, const QuestDef& def) {
        about_ = ref;
        std::ranges::for_each(def.places, [&](const Locale& where) { locale(where); });
        set_flags_.insert(def.twists.begin(), def.twists.end());
        advanced_to_[ref].merge(branches(def.ways));
        advanced_to_[ref].insert(def.first);
        for (const auto& [name, stage] : def.stages) {
            part_ = name;
            words(stage.text);
            acts(stage.then);
            if (stage.where) {
                locale(*stage.where);
            }
            require(!stage.verb || stage.where || !def.places.empty(), "the stage needs a `where`");
            const bool personal = stage.verb == Verb::defeat || stage.verb == Verb::talk;
            require(!personal || stage.target || !def.targets.empty(), "the stage needs a target");
            require(!stage.target || content_[stage.target].is(CreatureTrait::unique),
                    "a target named by a stage must be unique");
            require(stage.verb != Verb::talk || !stage.target || content_[stage.target].dialogue,
                    "the target has no dialogue");
            require(stage.ends || stage.verb == Verb::talk || !stage.next.empty() ||
                        !stage.ways.empty(),
                    "the stage needs `next`, `ways` or `ends`");
            Names& next = stage_leads_to_[ref][name] = branches(stage.ways);
            next.insert({stage.next, stage.late});
        }
    }

    void reachability(QuestRef ref, const QuestDef& def) {
        require(started_.contains(ref), "nothing starts this quest");
        match(closure(advanced_to_[ref], stage_leads_to_[ref]), def.stages, "stage");
    }

    void campaign(const CampaignDef& def) {
        for (const Draw<std::string>& draw : def.flags) {
            set_flags_.insert(draw.from.begin(), draw.from.end());
        }
        for (const Rumour& rumour : def.rumours) {
            words(rumour.text);
            requirement(rumour.requirement);
        }
        if (def.descent) {
            started_.insert(def.descent->quests.begin(), def.descent->quests.end());
        }
        if (def.omens) {
            opened_.insert(def.omens->dialogue);
        }
    }

    void tale(const TaleDef& def) {
        if (def.is_great()) {
            require(def.remedy || content_[def.haunter].dialogue,
                    "a great tale needs a `remedy`, or a haunter with a dialogue");
        } else {
            locale(def.where);
        }
        if (def.remedy) {
            requirement(def.remedy->hero);
            requirement(def.remedy->haunter);
        }
        require(!def.prose_of || !content_[def.prose_of].prose_of,
                "`prose_of` must name a tale with prose of its own");
        require(def.turns.empty() || !def.where.site, "`turns` does not work on the province");
        require(!content_[def.haunter].is(CreatureTrait::unique), "a haunter must not be unique");
        for (const auto& [from, to] : def.turns) {
            require(content_[from].is_safe_to_walk() == content_[to].is_safe_to_walk() &&
                        !content_[from].is(TerrainTrait::stairs),
                    "`turns` must not change where anyone can safely walk");
        }
    }

    const Content& content_;
    const Sources& sources_;
    const Source* source_ = nullptr;
    std::string part_; ///< The node or stage being checked, for its line.
    QuestRef about_;
    Names set_flags_;
    std::map<std::string, const Source*> tested_flags_;
    std::set<QuestRef> started_;
    std::set<DialogueRef> opened_;
    std::map<QuestRef, Names> advanced_to_;
    std::map<QuestRef, std::map<std::string, Names>> stage_leads_to_;
};

} // namespace

void check_scripts(const Content& content, const Sources& sources, const Source& rules) {
    Audit{content, sources}.run(rules);
}

} // namespace andon::content
