#pragma once

#include <QWidget>

#include <functional>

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
    /// Shows in the header whose progress is being kept. The guest's empty name shows nothing.
    void showPupil(const QString& name);

signals:
    void left();

protected:
    /// Esc leaves full screen, or else this screen.
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

    [[nodiscard]] QVBoxLayout* body() const { return m_body; }
    void addToHeader(QWidget* widget);
    /// Adds a button that shows the glossary in the body's place. `opening` is called each time, and gives
    /// the ids of the terms whose definitions are withheld.
    void addGlossary(const std::function<QStringList()>& opening);

private:
    QPushButton* makeViewButton();
    void openGlossary(const QStringList& withheld);

    QHBoxLayout* m_header;
    QVBoxLayout* m_body;
    QLabel* m_notice;
    QLabel* m_section = nullptr;
    QLabel* m_title;
    QPushButton* m_glossaryButton = nullptr;
};

/// Applies the theme that the user last chose.
void restoreTheme();

} // namespace windfall::ui
