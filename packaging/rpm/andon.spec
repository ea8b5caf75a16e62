Name:           andon
Version:        1.0.0
Release:        1%{?dist}
Summary:        Roguelike of light and stealth in old Japan
License:        GPL-3.0-or-later AND CC0-1.0
Source0:        %{name}-%{version}.tar.gz

BuildRequires:  boost-devel
BuildRequires:  catch-devel
BuildRequires:  desktop-file-utils
BuildRequires:  gcc-c++
BuildRequires:  make
BuildRequires:  pcg-cpp-devel
BuildRequires:  pkgconfig(fmt)
BuildRequires:  pkgconfig(libutf8proc)
BuildRequires:  pkgconfig(libzstd)
BuildRequires:  pkgconfig(ncursesw)
BuildRequires:  pkgconfig(nlohmann_json)
BuildRequires:  pkgconfig(tomlplusplus)
BuildRequires:  pkgconfig(vterm)
Requires:       hicolor-icon-theme

%description
Andon: The Hundred Lanterns is a turn-based game for the terminal. People need
light to see you; spirits do not, and are stronger without it. You have one
life, and a lantern with a shutter.

%prep
%autosetup

%build
%configure --docdir=%{_docdir}/%{name}
%make_build V=1

%install
%make_install

%check
%make_build check
desktop-file-validate %{buildroot}%{_datadir}/applications/andon.desktop

%files
%license COPYING
%{_bindir}/andon*
%{_datadir}/andon/
%{_datadir}/applications/andon.desktop
%{_datadir}/bash-completion/
%{_datadir}/icons/hicolor/scalable/apps/andon.svg
%{_datadir}/metainfo/games.andon.Andon.metainfo.xml
%{_docdir}/%{name}/
%{_mandir}/man6/andon*.6*

%changelog
* Fri Dec 25 2026 Nobody yet - 1.0.0-1
- Initial release.
