<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>no.sjoslag.game</id>
  <name>Sjøslag</name>
  <summary>Hide your fleet and sink the other one</summary>
  <summary xml:lang="da">Skjul din flåde, og sænk modstanderens</summary>
  <summary xml:lang="de">Verstecke deine Flotte und versenke die andere</summary>
  <summary xml:lang="es">Esconde tus barcos y hunde los del rival</summary>
  <summary xml:lang="fr">Cache ta flotte et coule celle de l’autre</summary>
  <summary xml:lang="nb">Gjem flåten din og senk motstanderens</summary>
  <summary xml:lang="pt">Esconda sua frota e afunde a do adversário</summary>
  <summary xml:lang="ru">Спрячьте свой флот и потопите чужой</summary>
  <summary xml:lang="sv">Göm din flotta och sänk motståndarens</summary>
  <summary xml:lang="uk">Сховайте свій флот і потопіть чужий</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>The sea-battle game, against four computer levels or with two players on one device. It has scores for up to eight players, eight sets of rules and an editor, hints, and a review of every game. It works offline, with no account, ads or tracking.</p>
    <p xml:lang="da">Søslag mod computeren på fire niveauer eller to spillere på én enhed. Med point til op til otte spillere, otte måder at spille på og egne regler, tip og en gennemgang af hvert spil. Virker uden net, konto, reklamer og sporing.</p>
    <p xml:lang="de">Die Seeschlacht gegen vier Stufen des Computers oder zu zweit an einem Gerät. Mit Spielständen für bis zu acht Personen, acht Spielarten und eigenen Regeln, Tipps und einem Rückblick auf jedes Spiel. Läuft ohne Netz, Konto, Werbung und Nachverfolgung.</p>
    <p xml:lang="es">La batalla naval, contra cuatro niveles de la máquina o entre dos jugadores en un dispositivo. Tiene marcadores para ocho jugadores, ocho formas de jugar y un editor, pistas y un repaso de cada partida. Funciona sin red, cuenta, anuncios ni rastreo.</p>
    <p xml:lang="fr">La bataille navale, contre quatre niveaux d’ordinateur ou à deux sur un appareil. Avec les scores de huit joueurs, huit variantes et un éditeur, des indices et une analyse de chaque partie. Fonctionne hors ligne, sans compte, publicité ni pistage.</p>
    <p xml:lang="nb">Spill mot datamaskinen på fire nivåer, eller vær to om én enhet. Spillet har åtte regelsett, egne regler, hint og gjennomgang av hvert spill. Det virker uten nett og har ingen konto, reklame eller sporing.</p>
    <p xml:lang="pt">A batalha naval, contra quatro níveis do computador ou entre dois jogadores num aparelho. Tem placares para até oito jogadores, oito modos de jogar e um editor, dicas e uma análise de cada partida. Funciona sem rede, conta, anúncios ou rastreamento.</p>
    <p xml:lang="ru">Морской бой против четырёх уровней компьютера или вдвоём на одном устройстве. Счёт для восьми игроков, восемь вариантов правил и редактор, подсказки и разбор каждой игры. Работает без сети, без учётной записи, рекламы и слежки.</p>
    <p xml:lang="sv">Sjöstrid mot datorn på fyra nivåer, eller två spelare på en enhet. Med poäng för upp till åtta spelare, åtta spelsätt och egna regler, ledtrådar och en genomgång av varje spel. Fungerar utan nät, konto, reklam och spårning.</p>
    <p xml:lang="uk">Морський бій проти чотирьох рівнів комп’ютера або вдвох на одному пристрої. Рахунок для восьми гравців, вісім варіантів правил і редактор, підказки й розбір кожної гри. Працює без мережі, облікового запису, реклами та стеження.</p>
  </description>
  <launchable type="desktop-id">Sjoslag.desktop</launchable>
  <provides>
    <binary>sjoslag</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
