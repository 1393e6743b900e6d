; What the C64 and the 1541's drive code say to each other. docs/loader.md describes the exchange.

; A command is a track and then a sector, or one of these.
READ_DIRECTORY = $fd ; its first sector. Only this accepts a disk that is new to the drive.
READ_AGAIN     = $fe ; the sector that was sent last
RUN_OVERLAY    = $ff ; 256 bytes of code follow

; A sector is sent as it is on the disk, but for its second byte, which makes the EOR of all 256 this. It is not 0,
; which is what a bus without a drive would give.
SECTOR_SUM = $5a

; In place of the first byte, the next sector's track: the sector is unreadable, or the disk has been changed.
NO_SECTOR = $ff

DIRECTORY_TRACK = 18
LAST_TRACK      = 40
SECTOR_DATA     = 2 ; where a file's bytes begin

; The drive code. The C64 sends these pages as soon as start_drive runs.
DRIVE_START = $0300
DRIVE_PAGES = 3
