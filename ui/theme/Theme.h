#pragma once

#include "app/stage/ColourRole.h"

#include <QColor>
#include <QFont>

namespace windfall::ui {

/// What a colour of the window itself is for. Those of quantities are app::ColourRole.
enum class Ink {
    Window,
    Surface,
    Border,
    Track,
    Text,
    Muted,
    Faint, ///< what is switched off
    Accent,
    OnAccent,
    AccentSoft,
    Good,
    GoodSoft,
    Warning,
    WarningSoft,
    Veil, ///< laid over scenery, so that it stays quiet
};

/// One column of the table of colours.
class Theme {
public:
    enum class Mode { Light, Dark, HighContrast };

    explicit Theme(Mode mode) : m_mode(mode) {}
    /// The one that was last applied. Widgets get a StyleChange event when it changes.
    static Theme current();
    void apply() const;

    [[nodiscard]] Mode mode() const { return m_mode; }
    [[nodiscard]] QColor colour(Ink ink) const;
    /// No role gives the colour of text.
    [[nodiscard]] QColor colour(std::optional<app::ColourRole> role) const;
    /// An opaque colour `strength` of the way from the surface to `full`.
    [[nodiscard]] QColor pale(const QColor& full, float strength) const;

private:
    Mode m_mode;
};

QFont fontOf(int pixels, bool bold = false);
QColor translucent(QColor colour, float opacity);

} // namespace windfall::ui
