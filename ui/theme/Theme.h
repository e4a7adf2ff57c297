#pragma once

#include "app/stage/ColourRole.h"

#include <QColor>
#include <QFont>

class QPainter;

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
    /// Paper is for what is printed: black text, and scenery pale enough to photocopy.
    enum class Mode { Light, Dark, HighContrast, Paper };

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

/// While it lives, Theme::current() is another theme. Widgets are not told, so keep it to one piece of
/// drawing.
class ThemeScope {
public:
    explicit ThemeScope(Theme::Mode mode);
    ~ThemeScope();
    Q_DISABLE_COPY_MOVE(ThemeScope)

private:
    Theme::Mode m_before;
};

/// The device's pixels to one of the painter's own, however it is scaled. Pixmaps need it to come out sharp.
double pixelRatioOf(const QPainter& painter);

QFont fontOf(int pixels, bool bold = false);
QColor translucent(QColor colour, float opacity);

} // namespace windfall::ui
