#pragma once

#include <QString>

#include <string_view>

namespace windfall::app {

/// Replaces a file whole or not at all, even on a full disk. Returns why it could not, or "".
[[nodiscard]] QString writeAtomically(const QString& path, std::string_view bytes);

} // namespace windfall::app
