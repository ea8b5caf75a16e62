// What a kind of item comes to with a make. The rules, the screen and the bots all reckon with
// these.
#pragma once

#include "content/content.hpp"

namespace andon::content {

/// With its parts, as when the lantern is open.
Stats stats_of(const Content& content, ItemRef kind, const Make& make);
int noise_of(const Content& content, ItemRef kind, const Make& make);
/// Zero unless it is a weapon.
int reach_of(const Content& content, ItemRef kind, const Make& make);
bool is_silver(const Content& content, ItemRef kind, const Make& make);
Optics optics_of(const Content& content, const Make& make);
/// Of parts and wicks alone.
Optics optics_of(const Content& content, std::span<const ItemRef> parts, int rank);

/// None if the socket is empty, or the thing has not woken.
ItemRef part_in(const Content& content, std::span<const ItemRef> parts, Socket socket);
QualityRef power_of(const Content& content, const Make& make);
/// With this part in place of any other in its socket, and in the order of the sockets.
std::vector<ItemRef> with_part(const Content& content, std::vector<ItemRef> parts, ItemRef part);

} // namespace andon::content
