; The conductor: keeps the time for music and effects, and loads and starts songs. sound.inc describes its entries.

.include "sound.inc"
.include "tailor.inc"

    tailored

; A Conductor
    jmp play_sound
  with songs
    jmp start_music
  end_with

; See sound.inc.
.proc play_sound
    lda rests
    bpl :+
    jsr find_rests
    sta rests
:   clc
    adc clock
    sta clock
    bcs done
    jsr game + Game::play_effects
    lda playing
  with songs
    beq no_song
    jmp song + Song::play
  end_with
no_song:
    sta SID_FILTER
    lda #FULL_VOLUME
    sta SID_VOLUME
done:
    rts
.endproc

; Once, this may wait for the frame to end: a Drean has the lines of PAL, and NTSC's cycles in each.
; Out: A how many frames in 256 to leave out.   Changes: X.
.proc find_rests
    PAST_NTSC     = 16 ; lines, from 256

    lda #0
    ldx line_cycles
    cpx #PAL_LINE_CYCLES
    beq done
    lda #46 ; early NTSC
    cpx #PAL_LINE_CYCLES + 1
    beq done
:   bit VIC_CONTROL_Y
    bpl :-
    lda #42 ; NTSC
:   ldx VIC_RASTER
    bit VIC_CONTROL_Y
    bpl done
    cpx #PAST_NTSC
    bcc :-
    lda #2 ; Drean
done:
    rts
.endproc

  with songs
; See sound.inc.
.proc start_music
    .assert MUSIC_GOES_ON < MUSIC_STOPS, error, "told apart by the carry"
    cmp #MUSIC_STOPS
    bcc done
    beq stop
    cmp loaded
    bne other_song
    cpx tune
    bne other_tune
    lda playing
    beq begin
done:
    rts
other_song:
    sta loaded
    stx tune
    jsr stop
    jsr load
    jmp begin
other_tune:
    stx tune
    jsr stop
begin:
    lda tune
    jsr song + Song::start
    inc playing
    rts
.endproc

; Lets the song's notes die away quickly. An effect that starts meanwhile loses a frame at most.
; Changes: A, X, Y.
.proc stop
    QUICK_RELEASE = $08

    lda #0
    sta playing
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

; Loads the song, and tunes it to this machine.
; Changes: A, X, Y, temp, pointer.
.proc load
    pitches = song + .sizeof(Song)

    jsr pause_video
    lda game + Game::song
    sta load_to
    lda game + Game::song + 1
    sta load_to + 1
    lda loaded
    clc
    adc file_past_song
    jsr loader_load
  with filter_8580
    jsr find_chip
    sta song + Song::chip
  end_with
    ldy song + Song::pitch_bytes
next_pitch:
    dey
    dey
    lda pitches,y
    sta temp
    lda pitches + 1,y
    sta temp + 1
    tune_pitch temp, temp + 2
    lda temp
    sta pitches,y
    lda temp + 1
    sta pitches + 1,y
    tya
    bne next_pitch
    rts
.endproc

  with filter_8580
; An 8580 shows its oscillator a cycle later than a 6581. At the top frequency that gains 1 a cycle, so a read straight
; after its start gives 2 rather than 3. More means that something came between.
; Out: A CHIP_8580, or not.   Changes: X, Y.
.proc find_chip
    VOICE_3  = 2 * VOICE_REGISTERS
    TEST     = $08
    SAWTOOTH = $20
    TRIES    = 8

    lda chip
    bne done
    ldy #TRIES
try:
    ldx #$ff
    stx SID_FREQUENCY + VOICE_3
    stx SID_FREQUENCY + VOICE_3 + 1
    ldx #SAWTOOTH | TEST
    stx SID_CONTROL + VOICE_3
    ldx #SAWTOOTH
    stx SID_CONTROL + VOICE_3
    lda SID_OSCILLATOR_3
    cmp #CHIP_8580 + 2
    bcc found
    dey
    bne try
found:
    sta chip
done:
    rts
.endproc
  end_with
  end_with

    table file_past_song ; how much more a song's file is than its number
    table song

    end_of_code

playing: .byte 0
loaded:  .byte 0 ; the song's number
tune:    .byte 0
chip:    .byte 0
clock:   .byte 0
rests:   .byte $ff ; until find_rests has run
