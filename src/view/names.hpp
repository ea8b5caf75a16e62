// What things and creatures are called. Narration uses these, and so do the two records that a save
// keeps as text: remembered piles and hints.
#pragma once

#include "view/knowledge.hpp"

namespace andon::view {

content::Make make_of(const Thing& thing);

/// "a lit torch", "3 arrows".
std::string an_item(const content::Content& content, const Thing& thing);
/// "the torch", whatever the count.
std::string the_item(const content::Content& content, const Thing& thing);
/// What the hero fights by: "a +3 thirsty spear and a pole sutra lantern". Empty with neither.
std::string name_build(const Knowledge& knowledge);
/// "a bandit", or "the bandit chief".
std::string a_creature(const content::Content& content, content::CreatureRef kind);
/// "wield", "light", "drink"; empty if using it would do nothing.
std::string verb_for(const content::ItemDef& kind, fact::Handling handling);

std::string identity_hint(const content::Content& content, content::ItemRef appearance,
                          content::ItemRef kind);
/// With no level it is of the province, and with no creature, of what is buried.
std::string direction_hint(const content::Content& content, std::optional<LevelKey> level,
                           content::CreatureRef waiting, Direction way);
std::string quest_hint(const content::Content& content, content::CreatureRef target,
                       const std::string& name, const std::string& where);

} // namespace andon::view
