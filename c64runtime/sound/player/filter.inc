; A step of the filter table, and the registers that the voices share.

  with filter_table
.scope
    ldy filter_row
    beq done
  with filter_sweeps
    lda filter_time
    bne sweep
  end_with
    lda filter_lefts,y
    beq set_cutoff
  with filter_sweeps
    bmi set_band
    sta filter_time
sweep:
    lda cutoff
    clc
    adc filter_rights,y
    sta cutoff
    dec filter_time
    bne done
    beq next_row
  end_with
set_band:
    asl ; the band is two bits lower, and bit 6 says that a cutoff follows at once
    asl
    sta filter_band
    lda filter_rights,y
    sta filter_control
    bcc next_row
    lda filter_nexts,y
    tay
set_cutoff:
    lda filter_rights,y
    sta cutoff
next_row:
    lda filter_nexts,y
    sta filter_row
done:
.endscope
  end_with

  with filter
    lda cutoff
  with filter_8580
    ldy chip
    cpy #CHIP_8580
    bne :+
    lsr
    lsr
    tay
    lda cutoffs_8580,y
:
  end_with
    sta SID_CUTOFF
    lda filter_control
    and song_voices
    sta SID_FILTER
  end_with
  with command_volume
    lda volume
  end_with
  without command_volume
    lda #FULL_VOLUME
  end_with
  with filter_table
    ora filter_band
  end_with
    sta SID_VOLUME
