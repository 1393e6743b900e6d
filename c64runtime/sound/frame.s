; The conductor: keeps the time for music and effects, and loads and starts songs. sound.inc describes its entries.

.include "sound.inc"

FULL_VOLUME = $0f
STARTING    = 1
PLAYING     = $80

; A Conductor
    jmp play_sound
    jmp start_music
song: .word 0

state:  .byte 0 ; STARTING, PLAYING, or 0
loaded: .byte 0 ; the song's file
tune:   .byte 0
clock:  .byte 0
rests:  .byte 0, 46, 42 ; frames in 256, by the cycles of a line: PAL, early NTSC, NTSC

.proc play_sound
    ldx line_cycles
    lda rests - PAL_LINE_CYCLES,x
    clc
    adc clock
    sta clock
    bcs done
    jsr sound_game + Game::play_effects
    lda state
    beq no_song
    bpl first_frame
play = * + 1
    jmp a:0
first_frame:
    lda #PLAYING
    sta state
    lda tune
start = * + 1
    jmp a:0
no_song:
    sta SID_FILTER
    lda #FULL_VOLUME
    sta SID_MODE_VOLUME
done:
    rts
.endproc

.proc start_music
    .assert MUSIC_GOES_ON < MUSIC_STOPS, error, "told apart by the carry"
    cmp #MUSIC_STOPS
    bcc done
    beq stop
    cmp loaded
    bne other_song
    cpx tune
    bne begin
    lda state
    beq begin
done:
    rts
other_song:
    sta loaded
    stx tune
    jsr stop
    jsr load
    ldx tune
begin:
    lda #0
    sta state
    stx tune
    lda #STARTING
    sta state
    rts
.endproc

; Lets the song's notes die away quickly. An effect that starts meanwhile loses a frame at most.
; Changes: A, X, Y.
.proc stop
    QUICK_RELEASE = $08

    lda #0
    sta state
    ldx #VOICES - 1
:   ldy voice_offsets,x
    lda #QUICK_RELEASE
    sta SID_SUSTAIN_RELEASE,y
    lda #0
    sta SID_CONTROL,y
    dex
    bpl :-
    rts
.endproc

; Changes: A, X, Y, temp, pointer.
.proc load
    jsr stop_video
    ldx #1
:   lda song,x
    sta load_to,x
    dex
    bpl :-
    lda loaded
    jsr loader_load
    ldx #1
:   lda song,x
    sta block_start,x
    sta block_shift,x
    dex
    bpl :-
    jsr relocate

    lda #Song::start
    jsr find_in_song
    sta play_sound::start
    stx play_sound::start + 1
    lda #Song::play
    jsr find_in_song
    sta play_sound::play
    stx play_sound::play + 1
    lda #Song::pitch_bytes
    jsr find_in_song
    sta pointer
    stx pointer + 1
    ldy #0
    lda (pointer),y
    tay
next_pitch:
    lda (pointer),y
    sta temp + 1
    dey
    lda (pointer),y
    sta temp
    tune_pitch temp, temp + 2
    lda temp
    sta (pointer),y
    iny
    lda temp + 1
    sta (pointer),y
    dey
    dey
    bne next_pitch
    rts
.endproc

; In:  A an offset.   Out: A and X its address.
.proc find_in_song
    ldx song + 1
    clc
    adc song
    bcc :+
    inx
:   rts
.endproc
