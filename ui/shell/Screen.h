#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace windfall::ui {

/// All that the window shows at one time: a header, room for a notice, and a body.
class Screen : public QWidget {
    Q_OBJECT

public:
    /// With no `section` this is Home, which has no way back.
    Screen(const QString& section, const QString& title);

    /// An empty message takes the notice away.
    void showNotice(const QString& message);

signals:
    void left();

protected:
    /// Esc leaves full screen, or else this screen.
    void keyPressEvent(QKeyEvent* event) override;

    [[nodiscard]] QVBoxLayout* body() const { return m_body; }
    void addToHeader(QWidget* widget);

private:
    QPushButton* makeViewButton();

    QHBoxLayout* m_header;
    QVBoxLayout* m_body;
    QLabel* m_notice;
};

/// Applies the theme that the user last chose.
void restoreTheme();

} // namespace windfall::ui
