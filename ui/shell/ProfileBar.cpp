#include "ui/shell/ProfileBar.h"

#include "ui/controls/Widgets.h"
#include "ui/controls/WrappingRow.h"
#include "ui/theme/Theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace windfall::ui {
namespace {

constexpr int mostNamesInARow = 5;

} // namespace

QString shortName(const QString& name, int pixels) {
    return QFontMetrics(fontOf(14, true)).elidedText(name, Qt::ElideRight, pixels);
}

ProfileBar::ProfileBar(app::Profiles& profiles)
    : m_profiles(profiles), m_row(new WrappingRow), m_objection(makeLabel("objection")) {
    setLook(this, "note");
    m_objection->setObjectName(QStringLiteral("objection"));
    m_objection->setWordWrap(true);
    m_row->setSpacing(8);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 5, 6, 5);
    column->setSpacing(2);
    column->addLayout(m_row);
    column->addWidget(m_objection);
    rest();
}

QPushButton* ProfileBar::makeSwitch() {
    const QString current = m_profiles.currentName();
    const bool guest = current.isEmpty();
    QPushButton* button =
        makeMenuButton("profile", tr("Working as %1").arg(guest ? tr("a guest") : shortName(current, 170)));
    QMenu* menu = button->menu();
    const auto addName = [&](const QString& words, const QString& name) {
        QAction* action = menu->addAction(literal(words), this, [this, name] { switchTo(name); });
        action->setCheckable(true);
        action->setChecked(name == current);
    };
    menu->addAction(tr("Add a name…"), this, [this] { askForName(false); });
    menu->addAction(tr("Change my name…"), this, [this] { askForName(true); })->setEnabled(!guest);
    menu->addAction(guest ? tr("Delete the guest’s progress…") : tr("Delete my name and progress…"), this,
                    &ProfileBar::askBeforeDeleting);
    menu->addSeparator();
    addName(tr("Guest"), {});
    for (const QString& name : m_profiles.names()) {
        addName(name, name);
    }
    return button;
}

void ProfileBar::rest() {
    if (m_profiles.currentName().isEmpty()) {
        askWhoItIs();
    } else if (const QStringList lessons = m_profiles.current().lessonsToTakeFrom(m_profiles.guest());
               !lessons.isEmpty() && m_profiles.offersGuestsWork()) {
        offerGuestsWork(static_cast<int>(lessons.size()));
    } else {
        hide();
    }
}

void ProfileBar::askWhoItIs() {
    const QStringList names = m_profiles.names();
    begin(names.isEmpty() ? tr("Sharing this computer? Keep your progress under a name of your own.")
                          : tr("Who is working today?"));
    if (names.size() > mostNamesInARow) {
        QPushButton* list = makeMenuButton("names", tr("Find your name"));
        for (const QString& name : names) {
            list->menu()->addAction(literal(name), this, [this, name] { switchTo(name); });
        }
        m_row->addWidget(list);
    } else {
        for (const QString& name : names) {
            addButton("pupil", shortName(name, 100), "", [this, name] {
                switchTo(name);
            })->setAccessibleName(name);
        }
    }
    addButton("addName", tr("Add your name"), "", [this] { askForName(false); });
}

void ProfileBar::offerGuestsWork(int lessons) {
    begin(lessons == 1 ? tr("A guest has worked on a lesson here. Was that you?")
                       : tr("A guest has worked on %1 lessons here. Was that you?").arg(lessons));
    addButton("claim", tr("Yes, add it to my progress"), "", [this] {
        m_profiles.current().takeFrom(m_profiles.guest());
        emit changed();
    });
    addButton("cancel", tr("No"), "", [this] {
        m_profiles.declineGuestsWork();
        emit changed();
    });
}

void ProfileBar::askForName(bool renaming) {
    begin(renaming ? tr("What should your name be?")
                   : tr("Your name or nickname. It stays on this computer."));
    auto* field = new QLineEdit(renaming ? m_profiles.currentName() : QString());
    field->setObjectName(QStringLiteral("name"));
    field->setAccessibleName(tr("Your name"));
    field->setFixedSize(200, 34);
    m_row->addWidget(field);

    auto* keep = new QCheckBox(tr("The work so far is mine"));
    keep->setObjectName(QStringLiteral("keep"));
    m_row->addWidget(keep);
    keep->setChecked(!renaming && m_profiles.currentName().isEmpty() && m_profiles.guest().hasWork());
    keep->setVisible(keep->isChecked());

    QPushButton* save = addButton("saveName", tr("Save"), "primary", [this, renaming, field, keep] {
        const QString objection =
            renaming ? m_profiles.renameCurrent(field->text()) : m_profiles.add(field->text());
        if (objection.isEmpty() && keep->isChecked()) {
            m_profiles.current().takeFrom(m_profiles.guest());
        } else if (objection.isEmpty() && !renaming) {
            m_profiles.declineGuestsWork();
        }
        conclude(objection);
    });
    addButton("cancel", tr("Cancel"), "", [this] { emit changed(); });
    connect(field, &QLineEdit::returnPressed, save, &QPushButton::click);
    field->selectAll();
    field->setFocus();
}

void ProfileBar::askBeforeDeleting() {
    const QString name = m_profiles.currentName();
    begin(name.isEmpty()
              ? tr("Delete all the work that was done as a guest? This cannot be undone.")
              : tr("Delete “%1” and all that progress? This cannot be undone.").arg(shortName(name, 300)));
    addButton("delete", tr("Delete"), "", [this] { conclude(m_profiles.removeCurrent()); });
    addButton("cancel", tr("Keep it"), "primary", [this] { emit changed(); })->setFocus();
}

void ProfileBar::begin(const QString& question) {
    clearLayout(m_row);
    QLabel* label = makeLabel("", question);
    label->setWordWrap(true);
    m_row->addWidget(label, 1);
    m_objection->hide();
    if (parentWidget() != nullptr) {
        show();
    }
}

QPushButton* ProfileBar::addButton(const char* name, const QString& text, const char* look,
                                   const std::function<void()>& action) {
    QPushButton* button = makeButton(name, text, look);
    connect(button, &QPushButton::clicked, this, action);
    m_row->addWidget(button);
    return button;
}

void ProfileBar::conclude(const QString& objection) {
    if (objection.isEmpty()) {
        emit changed();
    } else {
        m_objection->setText(objection);
        m_objection->show();
    }
}

void ProfileBar::switchTo(const QString& name) {
    m_profiles.switchTo(name);
    emit changed();
}

void ProfileBar::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(event->key() == Qt::Key_Escape);
    if (event->isAccepted()) {
        emit changed();
    }
}

} // namespace windfall::ui
