<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="frost" tilewidth="64" tileheight="64" tilecount="768" columns="16">
 <image source="frost.png" width="1024" height="3072" />
 <tile id="0" type="snow">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1" type="snow">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2" type="snow">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="3" type="snow">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="4" type="snow">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="5" type="snow">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="6" type="snow">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="7" type="snow">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="8" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="9" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="10" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="11" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="12" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="13" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="14" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="15" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="16" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="17" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="18" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="19" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="20" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="21" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="22" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="23" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="24" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="25" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="26" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="27" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="28" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="29" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="30" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="31" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="32" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="33" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="34" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="35" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="36" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="37" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="38" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="39" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="40" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="41" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="42" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="43" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="44" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="45" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="46" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="47" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="48" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="49" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="50" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="51" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="52" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="53" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="54" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="55" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="56" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="57" type="track">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="58" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="59" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="60" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="61" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="62" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="63" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="64" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="65" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="66" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="67" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="68" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="69" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="70" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="71" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="72" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="73" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="74" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="75" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="76" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="77" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="78" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="79" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="80" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="81" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="82" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="83" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="84" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="85" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="86" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="87" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="88" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="89" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="90" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="91" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="92" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="93" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="94" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="95" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="96" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="97" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="98" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="99" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="100" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="101" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="102" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="103" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="104" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="105" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="106" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="107" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="108" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="109" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="110" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="111" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="112" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="113" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="114" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="115" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="116" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="117" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="118" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="119" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="120" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="121" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="122" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="123" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="124" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="125" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="126" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="127" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="128" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="129" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="130" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="131" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="132" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="133" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="134" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="135" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="136" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="137" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="138" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="139" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="140" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="141" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="142" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="143" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="144" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="145" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="146" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="147" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="148" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="149" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="150" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="151" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="152" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="153" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="154" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="155" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="156" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="157" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="158" type="sheet ice">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="159" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="160" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="161" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="162" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="163" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="164" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="165" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="166" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="167" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="168" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="169" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="170" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="171" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="172" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="173" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="174" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="175" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="176" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="177" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="178" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="179" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="180" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="181" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="182" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="183" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="184" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="185" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="186" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="187" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="188" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="189" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="190" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="191" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="192" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="193" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="194" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="195" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="196" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="197" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="198" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="199" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="200" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="201" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="202" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="203" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="204" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="205" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="206" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="207" type="drifts">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="208" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="209" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="210" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="211" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="212" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="213" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="214" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="215" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="216" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="217" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="218" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="219" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="220" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="221" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="222" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="223" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="224" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="225" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="226" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="227" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="228" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="229" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="230" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="231" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="232" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="233" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="234" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="235" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="236" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="237" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="238" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="239" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="240" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="241" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="242" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="243" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="244" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="245" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="246" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="247" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="248" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="249" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="250" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="251" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="252" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="253" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="254" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="255" type="shards">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="256" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="257" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="258" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="259" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="260" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="261" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="262" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="263" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="264" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="265" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="266" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="267" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="268" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="269" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="270" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="271" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="272" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="273" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="274" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="275" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="276" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="277" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="278" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="279" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="280" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="281" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="282" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="283" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="284" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="285" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="286" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="287" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="288" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="289" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="290" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="291" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="292" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="293" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="294" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="295" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="296" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="297" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="298" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="299" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="300" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="301" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="302" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="303" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="304" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="305" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="306" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="307" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="308" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="309" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="310" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="311" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="312" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="313" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="314" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="315" type="crevasse">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="316" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="317" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="318" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="319" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="320" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="321" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="322" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="323" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="324" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="325" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="326" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="327" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="328" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="329" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="330" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="331" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="332" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="333" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="334" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="335" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="336" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="337" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="338" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="339" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="340" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="341" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="342" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="343" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="344" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="345" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="346" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="347" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="348" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="349" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="350" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="351" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="352" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="353" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="354" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="355" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="356" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="357" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="358" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="359" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="360" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="361" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="362" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="363" type="coolant">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="364" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="365" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="366" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="367" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="368" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="369" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="370" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="371" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="372" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="373" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="374" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="375" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="376" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="377" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="378" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="379" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="380" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="381" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="382" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="383" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="384" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="385" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="386" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="387" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="388" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="389" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="390" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="391" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="392" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="393" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="394" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="395" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="396" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="397" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="398" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="399" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="400" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="401" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="402" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="403" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="404" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="405" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="406" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="407" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="408" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="409" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="410" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="411" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="412" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="413" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="414" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="415" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="416" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="417" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="418" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="419" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="420" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="421" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="422" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="423" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="424" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="425" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="426" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="427" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="428" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="429" type="glacier">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="430" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="431" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="432" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="433" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="434" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="435" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="436" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="437" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="438" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="439" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="440" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="441" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="442" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="443" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="444" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="445" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="446" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="447" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="448" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="449" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="450" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="451" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="452" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="453" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="454" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="455" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="456" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="457" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="458" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="459" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="460" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="461" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="462" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="463" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="464" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="465" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="466" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="467" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="468" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="469" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="470" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="471" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="472" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="473" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="474" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="475" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="476" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="477" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="478" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="479" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="480" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="481" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="482" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="483" type="ice cap">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="484" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="485" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="486" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="487" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="488" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="489" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="490" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="491" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="492" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="493" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="494" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="495" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="496" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="497" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="498" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="499" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="500" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="501" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="502" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="503" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="504" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="505" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="506" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="507" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="508" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="509" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="510" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="511" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="512" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="513" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="514" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="515" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="516" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="517" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="518" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="519" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="520" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="521" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="522" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="523" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="524" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="525" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="526" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="527" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="528" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="529" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="530" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="531" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="532" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="533" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="534" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="535" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="536" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="537" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="538" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="539" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="540" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="541" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="542" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="543" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="544" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="545" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="546" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="547" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="548" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="549" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="550" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="551" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="552" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="553" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="554" type="station">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="555" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="556" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="557" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="558" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="559" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="560" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="561" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="562" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="563" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="564" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="565" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="566" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="567" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="568" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="569" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="570" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="571" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="572" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="573" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="574" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="575" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="576" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="577" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="578" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="579" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="580" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="581" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="582" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="583" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="584" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="585" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="586" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="587" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="588" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="589" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="590" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="591" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="592" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="593" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="594" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="595" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="596" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="597" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="598" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="599" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="600" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="601" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="602" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="603" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="604" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="605" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="606" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="607" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="608" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="609" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="610" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="611" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="612" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="613" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="614" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="615" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="616" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="617" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="618" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="619" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="620" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="621" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="622" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="623" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="624" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="625" type="hangar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="626" type="shadow" />
 <tile id="627" type="shadow" />
 <tile id="628" type="shadow" />
 <tile id="629" type="shadow" />
 <tile id="630" type="shadow" />
 <tile id="631" type="shadow" />
 <tile id="632" type="shadow" />
 <tile id="633" type="shadow" />
 <tile id="634" type="shadow" />
 <tile id="635" type="shadow" />
 <tile id="636" type="shadow" />
 <tile id="637" type="shadow" />
 <tile id="638" type="shadow" />
 <tile id="639" type="shadow" />
 <tile id="640" type="shadow" />
 <tile id="641" type="firs">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="642" type="firs">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="643" type="firs">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="644" type="firs">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="645" type="barriers">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="646" type="barriers">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="647" type="serac">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="648" type="serac">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="649" type="serac">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="650" type="berg">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="651" type="berg">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="652" type="berg">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="653" type="berg">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="654" type="reactor">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
  <animation>
   <frame tileid="654" duration="140" />
   <frame tileid="734" duration="140" />
   <frame tileid="736" duration="140" />
   <frame tileid="738" duration="140" />
   <frame tileid="740" duration="140" />
   <frame tileid="742" duration="140" />
  </animation>
 </tile>
 <tile id="655" type="reactor">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
  <animation>
   <frame tileid="655" duration="140" />
   <frame tileid="735" duration="140" />
   <frame tileid="737" duration="140" />
   <frame tileid="739" duration="140" />
   <frame tileid="741" duration="140" />
   <frame tileid="743" duration="140" />
  </animation>
 </tile>
 <tile id="656" type="landing pad" />
 <tile id="657" type="landing pad" />
 <tile id="658" type="landing pad" />
 <tile id="659" type="landing pad" />
 <tile id="660" type="dome" />
 <tile id="661" type="dome" />
 <tile id="662" type="mast">
  <animation>
   <frame tileid="662" duration="700" />
   <frame tileid="744" duration="700" />
  </animation>
 </tile>
 <tile id="663" type="wide powder" />
 <tile id="664" type="wide powder" />
 <tile id="665" type="wide powder" />
 <tile id="666" type="berg">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="667" type="berg">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="668" type="berg">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="669" type="berg">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="670" type="reactor">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
  <animation>
   <frame tileid="670" duration="140" />
   <frame tileid="750" duration="140" />
   <frame tileid="752" duration="140" />
   <frame tileid="754" duration="140" />
   <frame tileid="756" duration="140" />
   <frame tileid="758" duration="140" />
  </animation>
 </tile>
 <tile id="671" type="reactor">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
  <animation>
   <frame tileid="671" duration="140" />
   <frame tileid="751" duration="140" />
   <frame tileid="753" duration="140" />
   <frame tileid="755" duration="140" />
   <frame tileid="757" duration="140" />
   <frame tileid="759" duration="140" />
  </animation>
 </tile>
 <tile id="672" type="landing pad" />
 <tile id="673" type="landing pad" />
 <tile id="674" type="landing pad" />
 <tile id="675" type="landing pad" />
 <tile id="676" type="dome" />
 <tile id="677" type="dome" />
 <tile id="678" type="mast" />
 <tile id="679" type="wide powder" />
 <tile id="680" type="wide powder" />
 <tile id="681" type="wide powder" />
 <tile id="682" type="powder" />
 <tile id="683" type="powder" />
 <tile id="684" type="wide blue snow" />
 <tile id="685" type="wide blue snow" />
 <tile id="686" type="wide blue snow" />
 <tile id="687" type="footprints" />
 <tile id="688" type="landing pad" />
 <tile id="689" type="landing pad" />
 <tile id="690" type="landing pad" />
 <tile id="691" type="landing pad" />
 <tile id="692" type="blue snow" />
 <tile id="693" type="blue snow" />
 <tile id="694" type="footprints" />
 <tile id="695" type="wide powder" />
 <tile id="696" type="wide powder" />
 <tile id="697" type="wide powder" />
 <tile id="698" type="powder" />
 <tile id="699" type="powder" />
 <tile id="700" type="wide blue snow" />
 <tile id="701" type="wide blue snow" />
 <tile id="702" type="wide blue snow" />
 <tile id="703" type="footprints" />
 <tile id="704" type="landing pad" />
 <tile id="705" type="landing pad" />
 <tile id="706" type="landing pad" />
 <tile id="707" type="landing pad" />
 <tile id="708" type="blue snow" />
 <tile id="709" type="blue snow" />
 <tile id="710" type="footprints" />
 <tile id="711" type="hummocks" />
 <tile id="712" type="hummocks" />
 <tile id="713" type="hummocks" />
 <tile id="714" type="solar panels" />
 <tile id="715" type="vents" />
 <tile id="716" type="wide blue snow" />
 <tile id="717" type="wide blue snow" />
 <tile id="718" type="wide blue snow" />
 <tile id="719" type="skylight" />
 <tile id="720" type="bubbles">
  <animation>
   <frame tileid="720" duration="280" />
   <frame tileid="745" duration="280" />
   <frame tileid="746" duration="280" />
   <frame tileid="747" duration="280" />
   <frame tileid="748" duration="280" />
   <frame tileid="749" duration="280" />
  </animation>
 </tile>
 <tile id="721" type="dash east-west" />
 <tile id="722" type="dash north-south" />
 <tile id="723" type="dash rising" />
 <tile id="724" type="dash falling" />
 <tile id="725" type="dash level to rising" />
 <tile id="726" type="dash level to falling" />
 <tile id="727" type="dash rising to level" />
 <tile id="728" type="dash falling to level" />
 <tile id="729" type="chequers" />
 <tile id="730" type="chevron north" />
 <tile id="731" type="chevron east" />
 <tile id="732" type="chevron south" />
 <tile id="733" type="chevron west" />
 <tile id="734" type="reactor frame">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="735" type="reactor frame">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="736" type="reactor frame">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="737" type="reactor frame">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="738" type="reactor frame">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="739" type="reactor frame">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="740" type="reactor frame">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="741" type="reactor frame">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="742" type="reactor frame">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="743" type="reactor frame">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="744" type="mast frame" />
 <tile id="745" type="bubbles frame" />
 <tile id="746" type="bubbles frame" />
 <tile id="747" type="bubbles frame" />
 <tile id="748" type="bubbles frame" />
 <tile id="749" type="bubbles frame" />
 <tile id="750" type="reactor frame">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="751" type="reactor frame">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="752" type="reactor frame">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="753" type="reactor frame">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="754" type="reactor frame">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="755" type="reactor frame">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="756" type="reactor frame">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="757" type="reactor frame">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="758" type="reactor frame">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="759" type="reactor frame">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="760" type="mast frame" />
 <wangsets>
  <wangset name="track" type="mixed" tile="57">
   <wangcolor name="track" color="#ff7700" tile="57" probability="1" />
   <wangtile tileid="8" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="9" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="10" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="11" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="12" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="13" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="14" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="15" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="16" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="17" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="18" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="19" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="20" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="21" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="22" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="23" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="24" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="25" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="26" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="27" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="28" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="29" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="30" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="31" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="32" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="33" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="34" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="35" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="36" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="37" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="38" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="39" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="40" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="41" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="42" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="43" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="44" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="45" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="46" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="47" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="48" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="49" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="50" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="51" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="52" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="53" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="54" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="55" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="56" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="deck" type="mixed" tile="107">
   <wangcolor name="deck" color="#ff7700" tile="107" probability="1" />
   <wangtile tileid="58" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="59" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="60" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="61" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="62" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="63" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="64" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="65" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="66" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="67" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="68" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="69" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="70" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="71" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="72" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="73" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="74" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="75" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="76" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="77" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="78" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="79" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="80" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="81" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="82" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="83" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="84" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="85" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="86" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="87" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="88" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="89" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="90" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="91" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="92" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="93" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="94" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="95" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="96" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="97" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="98" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="99" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="100" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="101" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="102" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="103" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="104" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="105" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="106" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="sheet ice" type="mixed" tile="158">
   <wangcolor name="sheet ice" color="#ff7700" tile="158" probability="1" />
   <wangtile tileid="108" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="109" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="110" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="111" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="112" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="113" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="114" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="115" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="116" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="117" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="118" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="119" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="120" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="121" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="122" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="123" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="124" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="125" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="126" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="127" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="128" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="129" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="130" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="131" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="132" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="133" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="134" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="135" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="136" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="137" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="138" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="139" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="140" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="141" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="142" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="143" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="144" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="145" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="146" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="147" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="148" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="149" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="150" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="151" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="152" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="153" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="154" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="155" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="156" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="157" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="drifts" type="mixed" tile="207">
   <wangcolor name="drifts" color="#ff7700" tile="207" probability="1" />
   <wangtile tileid="159" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="160" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="161" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="162" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="163" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="164" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="165" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="166" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="167" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="168" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="169" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="170" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="171" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="172" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="173" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="174" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="175" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="176" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="177" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="178" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="179" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="180" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="181" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="182" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="183" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="184" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="185" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="186" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="187" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="188" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="189" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="190" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="191" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="192" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="193" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="194" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="195" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="196" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="197" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="198" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="199" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="200" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="201" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="202" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="203" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="204" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="205" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="206" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="shards" type="mixed" tile="255">
   <wangcolor name="shards" color="#ff7700" tile="255" probability="1" />
   <wangtile tileid="208" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="209" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="210" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="211" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="212" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="213" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="214" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="215" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="216" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="217" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="218" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="219" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="220" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="221" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="222" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="223" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="224" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="225" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="226" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="227" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="228" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="229" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="230" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="231" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="232" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="233" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="234" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="235" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="236" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="237" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="238" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="239" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="240" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="241" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="242" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="243" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="244" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="245" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="246" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="247" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="248" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="249" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="250" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="251" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="252" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="253" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="254" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="crevasse" type="mixed" tile="315">
   <wangcolor name="crevasse" color="#ff7700" tile="315" probability="1" />
   <wangtile tileid="256" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="257" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="258" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="259" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="260" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="261" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="262" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="263" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="264" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="265" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="266" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="267" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="268" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="269" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="270" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="271" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="272" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="273" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="274" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="275" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="276" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="277" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="278" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="279" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="280" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="281" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="282" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="283" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="284" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="285" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="286" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="287" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="288" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="289" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="290" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="291" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="292" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="293" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="294" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="295" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="296" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="297" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="298" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="299" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="300" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="301" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="302" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="303" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="304" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="305" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="306" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="307" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="308" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="309" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="310" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="311" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="312" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="313" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="314" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="coolant" type="mixed" tile="363">
   <wangcolor name="coolant" color="#ff7700" tile="363" probability="1" />
   <wangtile tileid="316" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="317" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="318" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="319" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="320" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="321" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="322" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="323" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="324" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="325" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="326" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="327" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="328" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="329" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="330" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="331" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="332" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="333" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="334" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="335" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="336" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="337" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="338" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="339" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="340" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="341" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="342" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="343" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="344" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="345" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="346" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="347" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="348" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="349" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="350" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="351" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="352" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="353" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="354" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="355" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="356" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="357" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="358" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="359" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="360" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="361" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="362" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="glacier" type="mixed" tile="429">
   <wangcolor name="glacier" color="#ff7700" tile="429" probability="1" />
   <wangtile tileid="364" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="365" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="366" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="367" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="368" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="369" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="370" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="371" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="372" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="373" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="374" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="375" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="376" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="377" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="378" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="379" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="380" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="381" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="382" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="383" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="384" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="385" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="386" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="387" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="388" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="389" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="390" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="391" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="392" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="393" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="394" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="395" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="396" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="397" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="398" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="399" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="400" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="401" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="402" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="403" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="404" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="405" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="406" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="407" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="408" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="409" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="410" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="411" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="412" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="413" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="414" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="415" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="416" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="417" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="418" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="419" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="420" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="421" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="422" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="423" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="424" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="425" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="426" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="427" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="428" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="ice cap" type="mixed" tile="483">
   <wangcolor name="ice cap" color="#ff7700" tile="483" probability="1" />
   <wangtile tileid="430" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="431" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="432" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="433" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="434" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="435" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="436" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="437" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="438" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="439" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="440" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="441" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="442" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="443" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="444" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="445" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="446" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="447" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="448" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="449" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="450" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="451" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="452" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="453" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="454" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="455" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="456" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="457" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="458" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="459" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="460" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="461" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="462" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="463" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="464" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="465" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="466" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="467" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="468" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="469" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="470" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="471" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="472" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="473" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="474" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="475" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="476" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="477" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="478" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="479" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="480" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="481" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="482" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="station" type="mixed" tile="554">
   <wangcolor name="station" color="#ff7700" tile="554" probability="1" />
   <wangtile tileid="484" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="485" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="486" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="487" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="488" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="489" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="490" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="491" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="492" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="493" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="494" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="495" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="496" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="497" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="498" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="499" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="500" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="501" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="502" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="503" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="504" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="505" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="506" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="507" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="508" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="509" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="510" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="511" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="512" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="513" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="514" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="515" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="516" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="517" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="518" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="519" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="520" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="521" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="522" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="523" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="524" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="525" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="526" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="527" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="528" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="529" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="530" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="531" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="532" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="533" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="534" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="535" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="536" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="537" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="538" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="539" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="540" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="541" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="542" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="543" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="544" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="545" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="546" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="547" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="548" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="549" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="550" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="551" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="552" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="553" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="hangar" type="mixed" tile="625">
   <wangcolor name="hangar" color="#ff7700" tile="625" probability="1" />
   <wangtile tileid="555" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="556" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="557" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="558" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="559" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="560" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="561" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="562" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="563" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="564" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="565" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="566" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="567" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="568" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="569" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="570" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="571" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="572" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="573" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="574" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="575" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="576" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="577" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="578" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="579" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="580" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="581" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="582" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="583" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="584" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="585" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="586" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="587" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="588" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="589" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="590" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="591" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="592" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="593" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="594" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="595" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="596" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="597" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="598" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="599" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="600" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="601" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="602" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="603" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="604" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="605" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="606" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="607" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="608" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="609" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="610" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="611" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="612" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="613" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="614" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="615" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="616" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="617" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="618" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="619" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="620" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="621" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="622" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="623" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="624" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="shadow" type="corner" tile="640">
   <wangcolor name="shadow" color="#ff7700" tile="640" probability="1" />
   <wangtile tileid="626" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="627" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="628" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="629" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="630" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="631" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="632" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="633" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="634" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="635" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="636" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="637" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="638" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="639" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="640" wangid="0,0,0,0,0,0,0,1" />
  </wangset>
 </wangsets>
</tileset>
