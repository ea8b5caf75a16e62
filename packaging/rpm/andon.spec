Name:           andon
Version:        2.0.0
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
life, and a lantern to shut or aim.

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
* Thu Dec 31 2026 Nobody yet - 2.0.0-1
- The lantern is shut, wide or a beam, and is built from parts.
- Each run draws its places, keepers, tales and finds.
- One Night, a daily contest, origins, vows, tellings and ghosts.
- Painted light, and recordings that play in any later version.
- A server has a web site, settings and commands for its operator.

* Fri Dec 25 2026 Nobody yet - 1.0.0-1
- Initial release.
